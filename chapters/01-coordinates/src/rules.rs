//! What the chapter teaches.

use nearmiss_runtime::view::prelude::*;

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

/// The functions that the views are handed. A pitfall or a learner swaps one for another.
#[derive(Clone, Copy)]
pub struct Rules {
    pub above: fn(Vec2, f32) -> Vec2,
    pub corner_of: fn(Vec2, Vec2) -> Vec2,
    /// What they have to add to the caption, for a robot at this place.
    pub remark: fn(Caption, Vec2) -> Caption,
}

pub const RIGHT: Rules = Rules {
    above,
    corner_of,
    remark: |caption, _| caption,
};
