//! # Up against the wall
//!
//! Rebuild the move across without looking back at it. The `body` wants to move by `step`, which is
//! positive to the right and negative to the left. Return the `x` of its left edge after the move.
//!
//! `tiles` is a `Vec`, or list, of the solid tiles in its way, in any order. As with
//! `solids_between`, the body would run into each of them on this step, and is not in any of them
//! yet. It must stop flush against the first that it meets. If the list is empty, it takes the
//! whole step.
//!
//! `for tile in tiles { ... }` runs its block for each tile.

use nearmiss::Rect;

pub fn slide_across(body: Rect, step: f32, tiles: Vec<Rect>) -> f32 {
    todo!()
}
