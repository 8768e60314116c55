//! # The rebound
//!
//! Rebuild this chapter's bounce without looking back at it, and without calling `bounce`. A ball
//! with this `velocity` meets a surface. Return its new velocity.
//!
//! The `normal` points out of the surface, and has a length of 1. A `restitution` of 0 is a slide,
//! and 1 loses no speed. A ball that is leaving already, or skimming the surface, carries on as it is.
//!
//! The dot product of `p` and `q` is `p.dot(q)`.

use nearmiss::Vec2;

pub fn rebound(velocity: Vec2, normal: Vec2, restitution: f32) -> Vec2 {
    todo!()
}
