//! # The keypad
//!
//! A locked door has a keypad of nine buttons, all of one size:
//!
//! ```text
//! 1 2 3
//! 4 5 6
//! 7 8 9
//! ```
//!
//! `first` is the rectangle of button 1. Between each button and the next, across and down, there
//! is a `gap`, which may be 0. Every button is half-open, as in `point_in_rect`.
//!
//! Return the button under the `finger`, such as `Some(5)`. In a gap or off the keypad, return
//! `None`. A function that may have no answer returns an `Option`, which is one of those two.
//!
//! Some Rust that may help:
//!
//! - `for row in 0..3 { ... }` runs its block three times, with `row` as 0, 1 and 2.
//! - A `u32` is a whole number, as `row` is. To multiply an `f32` by one, write `row as f32`.
//! - `return Some(5);` leaves the function at once, with that answer.
//!
//! You may not use the library's `TileMap`, which would do the work for you.

use nearmiss::{Rect, Vec2, point_in_rect};

pub fn button_at(finger: Vec2, first: Rect, gap: f32) -> Option<u32> {
    todo!()
}
