use super::{THICKEST_HAIR, hair};
use crate::convex::Difference;
use crate::{Capsule, Circle, Contact, ConvexPolygon, Polygon, Rect, Vec2};
use crate::{circle_circle, circle_polygon, circle_rect, polygon_polygon};

/// How `a` overlaps `b`, if it does. If they have one centre, the normal is up.
///
/// ```
/// # use nearmiss::*;
/// let ball = Circle::new(Vec2::new(8.0, 0.0), 5.0);
/// let push = circles_contact(ball, Circle::new(Vec2::ZERO, 5.0)).unwrap();
/// assert_eq!((push.normal, push.depth), (Vec2::X, 2.0));
/// ```
#[inline]
pub fn circles_contact(a: Circle, b: Circle) -> Option<Contact> {
    let contact = circle_circle::circles_contact(a, b)?;
    Some(parting(squared_up(contact), || [a.bounds(), b.bounds()]))
}

/// How `circle` overlaps `rect`, if it does.
///
/// ```
/// # use nearmiss::*;
/// let ball = Circle::new(Vec2::new(20.0, -4.0), 5.0);
/// let push = circle_rect_contact(ball, Rect::new(0.0, 0.0, 100.0, 10.0)).unwrap();
/// assert_eq!((push.normal, push.depth), (Vec2::NEG_Y, 1.0));
/// ```
#[inline]
pub fn circle_rect_contact(circle: Circle, rect: Rect) -> Option<Contact> {
    let contact = circle_rect::circle_rect_contact(circle, rect)?;
    Some(parting(squared_up(contact), || [circle.bounds(), rect]))
}

/// How `circle` overlaps `polygon`, if it does. Of equally short ways out, the first edge wins.
///
/// ```
/// # use nearmiss::*;
/// let ramp = ConvexPolygon::new(vec![Vec2::new(0.0, 10.0), Vec2::new(20.0, 0.0), Vec2::new(20.0, 10.0)])?;
/// let push = circle_polygon_contact(Circle::new(Vec2::new(22.0, 5.0), 3.0), &ramp).unwrap();
/// assert_eq!((push.normal, push.depth), (Vec2::X, 1.0));
/// # Ok::<(), PolygonError>(())
/// ```
pub fn circle_polygon_contact(circle: Circle, polygon: &ConvexPolygon) -> Option<Contact> {
    circle_convex_contact(circle, polygon)
}

/// How `a` overlaps `b`, if it does. Of equally short ways out, the most upright wins, and then one
/// on a line that rises to the right. On one line, up beats down, and left beats right.
///
/// ```
/// # use nearmiss::*;
/// let ramp = ConvexPolygon::new(vec![Vec2::new(0.0, 10.0), Vec2::new(20.0, 0.0), Vec2::new(20.0, 10.0)])?;
/// let push = polygons_contact(&ramp.placed(0.0, Vec2::new(19.5, -5.0)), &ramp).unwrap();
/// assert_eq!((push.normal, push.depth), (Vec2::X, 0.5));
/// # Ok::<(), PolygonError>(())
/// ```
pub fn polygons_contact(a: &ConvexPolygon, b: &ConvexPolygon) -> Option<Contact> {
    convexes_contact(a, b)
}

pub(crate) fn circle_convex_contact(circle: Circle, polygon: &Polygon) -> Option<Contact> {
    let mut contact = circle_polygon::circle_polygon_contact(circle, polygon)?;
    // A hair from a corner, or by a very short edge, the normal can be one that does not part them.
    let bounds = [circle.bounds(), polygon.bounds()];
    let dot = Capsule::new(circle.center(), circle.center(), circle.radius());
    let difference = Difference::new(dot, polygon.corners());
    let shortfall = difference.reach(contact.normal.as_dvec2()) - f64::from(contact.depth);
    if shortfall > hair(bounds[0], Vec2::ZERO, bounds[1]) / 2.0 {
        contact = difference.gap().contact()?;
    }
    Some(parting(contact, || bounds))
}

pub(crate) fn convexes_contact(a: &Polygon, b: &Polygon) -> Option<Contact> {
    let contact = polygon_polygon::polygons_contact(a, b)?;
    Some(parting(contact, || [a.bounds(), b.bounds()]))
}

/// A push of less than a hair may round to no move at all, so it is made a hair longer.
#[inline]
pub(crate) fn parting(mut contact: Contact, bounds: impl FnOnce() -> [Rect; 2]) -> Contact {
    if contact.depth < THICKEST_HAIR as f32 {
        let [a, b] = bounds();
        let hair = hair(a, Vec2::ZERO, b) as f32;
        if contact.depth < hair {
            contact.depth = contact.depth.max(0.0) + hair;
        }
    }
    contact
}

/// Normalising can leave (0, -0.99999994). A level floor's normal should be exactly up.
#[inline]
pub(crate) fn on_axis(normal: Vec2) -> Vec2 {
    let other_is_zero = Vec2::new(normal.y, normal.x).cmpeq(Vec2::ZERO);
    Vec2::select(other_is_zero, Vec2::ONE.copysign(normal), normal)
}

#[inline]
fn squared_up(contact: Contact) -> Contact {
    Contact {
        normal: on_axis(contact.normal),
        ..contact
    }
}
