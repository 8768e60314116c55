//! Wrong versions of the grid, to switch on and watch.

use nearmiss::{Rect, Vec2};
use nearmiss_runtime::Pitfall;

use crate::grid::Grid;

pub const TWICE: Pitfall = Pitfall::new("twice", "reports a pair in every cell that both are in");
pub const TRUNCATE: Pitfall = Pitfall::new("truncate", "rounds a negative cell towards zero");
pub const STRAY: Pitfall = Pitfall::new(
    "stray",
    "stretches a fixed number of cells to reach one far-away box",
);
pub const ALL: &[Pitfall] = &[TWICE, TRUNCATE, STRAY];

/// A bullet that missed, and that nobody removed.
pub const LOST_BULLET: Rect = Rect::new(1e6, 1e6, 2.0, 2.0);

// ANCHOR: in_every_cell
pub fn in_every_cell(grid: &Grid, mut test: impl FnMut(usize, usize)) {
    for inside in grid.values() {
        for (place, &a) in inside.iter().enumerate() {
            for &b in &inside[place + 1..] {
                // Wrong: they may share another cell too.
                test(a, b);
            }
        }
    }
}
// ANCHOR_END: in_every_cell

// ANCHOR: truncated
pub fn truncated(position: f32, size: f32) -> i32 {
    // Wrong: `as` rounds -0.5 up to 0.
    (position / size) as i32
}
// ANCHOR_END: truncated

// ANCHOR: stretched
/// The corner and the cells' size for a grid of 40 by 40 that covers `boxes`.
pub fn stretched(boxes: &[Rect]) -> (Vec2, f32) {
    let (mut least, mut most) = (Vec2::INFINITY, Vec2::NEG_INFINITY);
    for rect in boxes {
        least = least.min(rect.top_left());
        // Wrong: one box can make this as large as it likes.
        most = most.max(Vec2::new(rect.right(), rect.bottom()));
    }
    (least, (most - least).max_element() / 40.0)
}
// ANCHOR_END: stretched
