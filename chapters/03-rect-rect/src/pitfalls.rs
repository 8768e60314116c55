//! Wrong versions of the test, to switch on and watch.

use nearmiss::{Rect, point_in_rect};
use nearmiss_runtime::Pitfall;

pub const CORNERS_ONLY: Pitfall = Pitfall::new(
    "corners-only",
    "looks for a corner inside; try the cross view",
);
pub const ONE_SIDE: Pitfall = Pitfall::new("one-side", "compares one pair of edges on each axis");

// ANCHOR: corners_only
pub fn corners_only(a: Rect, b: Rect) -> bool {
    has_a_corner_in(a, b) || has_a_corner_in(b, a)
}

fn has_a_corner_in(a: Rect, b: Rect) -> bool {
    a.corners().iter().any(|&corner| point_in_rect(corner, b))
}
// ANCHOR_END: corners_only

// ANCHOR: one_side
pub fn one_side(player: Rect, enemy: Rect) -> bool {
    // Wrong: nothing asks whether the player has come out on the far side.
    enemy.left() < player.right() && enemy.top() < player.bottom()
}
// ANCHOR_END: one_side
