//! # The ring of fire
//!
//! A dragon breathes a ring of fire. You are safe outside it, and safe in the hole in its middle.
//!
//! The fire is the circle `ring`, with a round hole cut out of it. The hole has the same centre,
//! and its radius is `hole`, which is more than 0 and less than the ring's.
//!
//! Say whether the `ball` shares any area with the fire. Only touching it, from the outside or from
//! the hole, does not count. The ball can be of any size, even larger than the ring.
//!
//! You may call the chapter's tests. If you want a square root, that of `n` is `n.sqrt()`.

use nearmiss::Circle;

pub fn hits_ring(ball: Circle, ring: Circle, hole: f32) -> bool {
    todo!()
}
