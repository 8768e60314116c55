//! # No way back
//!
//! A one-sided wall is solid only on its left face. You can walk through it going left, but you can
//! never come back.
//!
//! The `body` wants to move by `step`, which is positive to the right. Return the `x` of its left
//! edge after the move. `walls` lists every such wall in the stage, in any order, and most are not
//! in the way. A wall stops the body, flush against its left face, if all of these hold:
//!
//! - The body starts wholly to the left of it. Touching the face counts. A body that is part of the
//!   way through can carry on, or turn round, as it likes.
//! - They share some rows. A body that only touches the wall's top or bottom slides by.
//! - The step would take the body's right edge past the face, by however much.
//!
//! You may not use the library's `World`, which would do the work for you.

use nearmiss::Rect;

pub fn one_sided_wall(body: Rect, step: f32, walls: Vec<Rect>) -> f32 {
    todo!()
}
