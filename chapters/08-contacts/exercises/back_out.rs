//! # Back the way you came
//!
//! The quickest way out of a wall can be through its far side. But a game knows the `velocity` that
//! took the `player` in, so it can push the player back along the same path.
//!
//! Return the push, as an arrow. It points exactly against `velocity`, and is just long enough to
//! leave the player touching the `wall`. That may be longer or shorter than `velocity`.
//!
//! If they do not overlap, return `Vec2::ZERO`, which is (0, 0). Touching is not overlapping. Either
//! `velocity.x` or `velocity.y` may be 0, but never both.

use nearmiss::{Rect, Vec2};

pub fn back_out(player: Rect, velocity: Vec2, wall: Rect) -> Vec2 {
    todo!()
}
