//! Wrong versions of the rules, to switch on and watch.

use nearmiss::Vec2;
use nearmiss_runtime::Pitfall;

pub const Y_UP: Pitfall = Pitfall::new("y-up", "adds to y to go up, as on a school graph");
pub const CORNER_FOR_CENTER: Pitfall = Pitfall::new(
    "corner-for-center",
    "draws the sprite's corner where its centre should be",
);

// ANCHOR: above
pub fn above(point: Vec2, height: f32) -> Vec2 {
    Vec2::new(point.x, point.y + height) // Wrong: this is below.
}
// ANCHOR_END: above

// ANCHOR: corner_of
pub fn corner_of(center: Vec2) -> Vec2 {
    center // Wrong: the size was never taken off.
}
// ANCHOR_END: corner_of
