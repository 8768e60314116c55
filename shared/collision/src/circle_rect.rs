use crate::{Circle, Rect, point_in_circle, rects_overlap};

// ANCHOR: circle_rect_overlap
/// Whether `circle` and `rect` share any area. Touching does not count.
pub fn circle_rect_overlap(circle: Circle, rect: Rect) -> bool {
    if circle.radius() == 0.0 {
        // Nothing is inside such a circle, yet it can be inside `rect`.
        return rects_overlap(circle.bounds(), rect);
    }
    let closest = rect.closest_point(circle.center());
    point_in_circle(closest, circle) && !rect.is_nan()
}
// ANCHOR_END: circle_rect_overlap
