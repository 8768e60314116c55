//! What the chapter teaches.

use nearmiss::Vec2;

// ANCHOR: above
/// The point `height` pixels higher on the screen than `point`.
pub fn above(point: Vec2, height: f32) -> Vec2 {
    Vec2::new(point.x, point.y - height)
}
// ANCHOR_END: above

// ANCHOR: byte_index
/// Where the four bytes of the pixel (`x`, `y`) start in a framebuffer.
pub fn byte_index(x: usize, y: usize, width: usize) -> usize {
    (x + y * width) * 4
}
// ANCHOR_END: byte_index

// ANCHOR: corner_of
/// Where to draw a picture of this `size` so that its middle is on `center`.
pub fn corner_of(center: Vec2, size: Vec2) -> Vec2 {
    center - size / 2.0
}
// ANCHOR_END: corner_of

// ANCHOR: past_the_line
pub const LINE_X: f32 = 100.0;

/// Whether `point` has reached the line. Being exactly on it counts.
pub fn past_the_line(point: Vec2) -> bool {
    point.x >= LINE_X
}
// ANCHOR_END: past_the_line
