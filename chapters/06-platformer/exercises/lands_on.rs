//! # The stomp
//!
//! These beetles can fly, so there may be no floor under them. The `player` is about to move up or
//! down by `step`, which is positive for down. It lands on the `beetle` if all of these hold:
//!
//! - It is falling. A step of 0 is not a fall.
//! - Its feet start no more than `GRACE` below the beetle's top. Exactly `GRACE` is allowed.
//! - It overlaps the beetle at some moment of the step. Touching is not overlapping.
//!
//! The function below went out in the game, and players have sent in two complaints:
//!
//! - "I dropped on a beetle from the top of the tower, and went straight through it."
//! - "I was on my way up when I brushed a beetle with my feet, and it was squashed."
//!
//! Find both bugs, and mend them.

use nearmiss::{Rect, Vec2, rects_overlap};

/// In pixels.
const GRACE: f32 = 2.0;

pub fn lands_on(player: Rect, step: f32, beetle: Rect) -> bool {
    let was_above = player.bottom() <= beetle.top() + GRACE;
    let after = player.moved(Vec2::new(0.0, step));
    was_above && rects_overlap(after, beetle)
}
