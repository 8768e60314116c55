//! A point against a triangle.

use nearmiss::Vec2;

// ANCHOR: in_triangle
/// A point on an edge is not in it.
pub fn in_triangle(p: Vec2, a: Vec2, b: Vec2, c: Vec2) -> bool {
    let sides = [side(a, b, p), side(b, c, p), side(c, a, p)];
    sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0)
}

pub fn side(start: Vec2, end: Vec2, point: Vec2) -> f32 {
    (end - start).perp_dot(point - start)
}
// ANCHOR_END: in_triangle
