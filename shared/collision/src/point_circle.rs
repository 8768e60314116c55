use crate::{Circle, Vec2};

// ANCHOR: point_in_circle
/// Whether `point` is inside `circle`. A point on the rim is not.
///
/// ```
/// # use nearmiss::*;
/// let blast = Circle::new(Vec2::ZERO, 5.0);
/// assert!(point_in_circle(Vec2::new(3.0, 3.0), blast));
/// assert!(!point_in_circle(Vec2::new(3.0, 4.0), blast));
/// ```
pub fn point_in_circle(point: Vec2, circle: Circle) -> bool {
    let dx = point.x - circle.center().x;
    let dy = point.y - circle.center().y;
    dx * dx + dy * dy < circle.radius() * circle.radius()
}
// ANCHOR_END: point_in_circle
