//! # Catch a cloud
//!
//! A cloud is a one-way platform that moves. In this frame the `body` moves by `step` and the `cloud`
//! by `drift`. They do not take turns: both go at once, in straight lines and at steady speeds. Return
//! the body's rectangle at the end of the frame.
//!
//! The cloud catches the body if all of these hold:
//!
//! - The feet start at or above the cloud's top.
//! - If nothing stopped them, they would end below where its top ends. Level is not below.
//! - The two share columns at the moment when the feet are level with the top. Touching is not sharing.
//!
//! From that moment, the body stops its own move, and is carried for the rest of the frame. A body that
//! is not caught takes its whole step. Nothing here is solid, so nothing is pushed.
//!
//! `body.moved(step * 0.25)` is where the body is after a quarter of the frame.
//!
//! You may not use the library's `World`, which would do the work for you.

use nearmiss::{Rect, Vec2};

pub fn catch_cloud(body: Rect, step: Vec2, cloud: Rect, drift: Vec2) -> Rect {
    todo!()
}
