use crate::{Circle, point_in_circle};

// ANCHOR: circles_overlap
/// Whether `a` and `b` share any area. Circles that only touch do not.
pub fn circles_overlap(a: Circle, b: Circle) -> bool {
    let reach = a.radius() + b.radius();
    point_in_circle(a.center(), Circle::new(b.center(), reach))
}
// ANCHOR_END: circles_overlap
