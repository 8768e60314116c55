//! # The mining laser
//!
//! A laser fires from `start` straight to the right, for ever. It earns one coin for each pixel of
//! rock that it goes through. Return the whole length of the beam that is inside the `rock`. That need
//! not be a whole number.
//!
//! - The rock is a list of corners, which can go either way round. Its edges never cross.
//! - It can have dents, so the beam may go in and out several times.
//! - The laser may start inside the rock. Whatever is behind it does not count.
//! - As in this chapter, an edge owns its top end and not its bottom. So a beam that runs along a flat
//!   top is in the rock, and one that runs along a flat bottom is not.
//!
//! The corner after `rock[index]` is `rock[(index + 1) % rock.len()]`. To put a `Vec<f32>` called
//! `list` in order, least first, write `list.sort_by(f32::total_cmp)`.

use nearmiss::Vec2;

pub fn rock_drilled(start: Vec2, rock: Vec<Vec2>) -> f32 {
    todo!()
}
