//! # A near miss
//!
//! A daring player deserves a bonus, so the game must know how close the bird came.
//!
//! Imagine that the `bird` grows by the same amount on all four sides. Its **clearance** is how far
//! each side can move out before it touches one of the `pipes`. If it touches or overlaps one
//! already, that is 0. Return `Some(clearance)`, or `None` if there are no pipes.
//!
//! Say that a pipe's corner is 3 to the right of the bird's, and 1 above it. Growing by 1 brings
//! the bird level with the pipe, but it must grow by 3 to touch.
//!
//! `pipes` is a `Vec`, which is a list. `for pipe in pipes { ... }` runs its block for each of
//! them, and `pipes.is_empty()` says whether there are none. `f32::INFINITY` is larger than any
//! number.

use nearmiss::Rect;

pub fn clearance(bird: Rect, pipes: Vec<Rect>) -> Option<f32> {
    todo!()
}
