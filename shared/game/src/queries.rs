//! The library's collision tests, each of which also shows its shapes in the overlay.

use crate::hitboxes::note;
use crate::{Circle, Contact, ConvexPolygon, Hit, Polygon, Rect, Segment, Shape, Vec2};

/// The first and the last argument of each are its shapes. An answer of `false` or `None` is a miss.
macro_rules! watched {
    ($($(#[$doc:meta])* fn $name:ident($a:ident: $A:ty, $([$motion:ident],)? $b:ident: $B:ty) -> $Answer:ty;)*) => {$(
        $(#[$doc])*
        ///
        #[doc = concat!("This is [`nearmiss::", stringify!($name), "`], and the overlay shows both shapes.")]
        pub fn $name($a: $A, $($motion: Vec2,)? $b: $B) -> $Answer {
            let answer = nearmiss::$name($a, $($motion,)? $b);
            let is_hit = answer != <$Answer>::default();
            note($a, is_hit);
            note($b, is_hit);
            answer
        }
    )*};
}

watched! {
    /// Whether a point is in a rectangle.
    fn point_in_rect(point: Vec2, rect: Rect) -> bool;
    /// Whether a point is in a circle.
    fn point_in_circle(point: Vec2, circle: Circle) -> bool;
    /// Whether a point is in a polygon.
    fn point_in_polygon(point: Vec2, polygon: &Polygon) -> bool;
    /// Whether two rectangles share some area.
    fn rects_overlap(a: Rect, b: Rect) -> bool;
    /// Whether two rectangles overlap or touch.
    fn rects_intersect(a: Rect, b: Rect) -> bool;
    /// Whether two circles share some area.
    fn circles_overlap(a: Circle, b: Circle) -> bool;
    /// Whether a circle and a rectangle share some area.
    fn circle_rect_overlap(circle: Circle, rect: Rect) -> bool;
    /// Whether two segments cross or touch.
    fn segments_intersect(a: Segment, b: Segment) -> bool;
    /// Whether any two shapes overlap or touch.
    fn intersects(a: &Shape, b: &Shape) -> bool;
    /// Whether any two shapes overlap.
    fn overlaps(a: &Shape, b: &Shape) -> bool;

    /// How to push one rectangle out of another.
    fn rects_contact(a: Rect, b: Rect) -> Option<Contact>;
    /// How to push one circle out of another.
    fn circles_contact(a: Circle, b: Circle) -> Option<Contact>;
    /// How to push a circle out of a rectangle.
    fn circle_rect_contact(circle: Circle, rect: Rect) -> Option<Contact>;
    /// How to push a circle out of a polygon.
    fn circle_polygon_contact(circle: Circle, polygon: &ConvexPolygon) -> Option<Contact>;
    /// How to push one polygon out of another.
    fn polygons_contact(a: &ConvexPolygon, b: &ConvexPolygon) -> Option<Contact>;
    /// How to push any shape out of any other.
    fn contact(a: &Shape, b: &Shape) -> Option<Contact>;

    /// Where a ray first hits a shape.
    fn cast_ray(ray: Segment, shape: &Shape) -> Option<Hit>;
    /// When a moving rectangle first hits another.
    fn rects_sweep(a: Rect, [motion], b: Rect) -> Option<Hit>;
    /// When a moving circle first hits another.
    fn circles_sweep(a: Circle, [motion], b: Circle) -> Option<Hit>;
    /// When a moving circle first hits a rectangle.
    fn circle_rect_sweep(circle: Circle, [motion], rect: Rect) -> Option<Hit>;
    /// When any moving shape first hits any other.
    fn sweep(a: &Shape, [motion], b: &Shape) -> Option<Hit>;
}

/// The width of the gap between any two shapes.
///
/// This is [`nearmiss::distance`], and the overlay shows both shapes.
pub fn distance(a: &Shape, b: &Shape) -> f32 {
    let gap = nearmiss::distance(a, b);
    note(a, gap == 0.0);
    note(b, gap == 0.0);
    gap
}

/// The point of each of two shapes that is nearest to the other.
///
/// This is [`nearmiss::closest_points`], and the overlay shows both shapes.
pub fn closest_points(a: &Shape, b: &Shape) -> Option<(Vec2, Vec2)> {
    distance(a, b);
    nearmiss::closest_points(a, b)
}
