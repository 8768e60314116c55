//! # A world that wraps
//!
//! In a field of asteroids, what leaves by one side comes back at the other. The world goes from (0, 0)
//! to `world`. Each of the `rocks` is a bounding box that is narrower and shorter than the world, with
//! its top left corner inside. So it may hang over the right edge, the bottom edge, or both.
//!
//! What hangs over is really at the opposite side. In a world 10 wide, a rock from `x` = 8 to 12 covers
//! 8 to 10, and 0 to 2. Two rocks could hit if they overlap anywhere. Touching is not overlapping.
//!
//! The narrow phase is costly. Return the pairs for it to test, each as two indices into `rocks`. Any
//! list will do, in any order, if it keeps these rules:
//!
//! - It has every pair that could hit.
//! - It has no pair twice, and no rock with itself. (0, 1) and (1, 0) are the same pair.
//! - It is within the **budget**: one test for each pair that could hit, and one spare for each rock.
//!   So 100 rocks, with 20 pairs that could hit, may have 120 tests.
//!
//! You may use `nearmiss::BroadPhase`, but it knows nothing of wrapping. `Vec::new()` makes an empty
//! list, `push` adds to it, and `pairs.contains(&(a, b))` says whether a pair is in it already.

use nearmiss::{Rect, Vec2};

pub fn wrapped_pairs(rocks: Vec<Rect>, world: Vec2) -> Vec<(usize, usize)> {
    todo!()
}
