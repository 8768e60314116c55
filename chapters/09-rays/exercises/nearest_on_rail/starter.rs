//! # The camera on a rail
//!
//! Rebuild this chapter's closest point without looking back at it, and without calling
//! `closest_point`. A camera slides along a `rail`, and keeps as near to the `thief` as it can.
//! Return its place.
//!
//! It cannot go past either end. The two ends may be the same point, and then it stays there.
//!
//! A `Segment` has a `start()`, an `end()` and an `arrow()`. The dot product of `p` and `q` is
//! `p.dot(q)`.

use nearmiss::{Segment, Vec2};

pub fn nearest_on_rail(rail: Segment, thief: Vec2) -> Vec2 {
    todo!()
}
