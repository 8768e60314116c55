//! # Smoke bomb
//!
//! The thief has dropped a smoke bomb, and left a round `cloud`. A guard can see through a little
//! smoke, but not through a lot. So the game needs more than the place where his `ray` goes in.
//!
//! Return the length, in pixels, of the part of the `ray` that is inside the `cloud`. Either end of
//! the ray may be inside, or both. If it misses, or only touches the rim, return 0. The two ends of
//! the ray are never the same point.
//!
//! An arrow has a `length()`. The dot product of `p` and `q` is `p.dot(q)`, and their cross product
//! is `p.perp_dot(q)`. The square root of `n` is `n.sqrt()`, which is NaN if `n` is below 0.

use nearmiss::{Circle, Segment};

pub fn through_smoke(ray: Segment, cloud: Circle) -> f32 {
    todo!()
}
