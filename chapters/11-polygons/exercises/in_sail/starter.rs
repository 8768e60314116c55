//! # A hole in the sail
//!
//! Rebuild this chapter's first test without looking back at it. A pirate ship's sail is a triangle,
//! with the corners `a`, `b` and `c`. Does a shot at the point `p` go through it?
//!
//! The corners can go either way round. A point on an edge or a corner is not in the sail. So if all
//! three corners are in line, no point is.
//!
//! The cross product of the arrows `u` and `v` is `u.perp_dot(v)`.

use nearmiss::Vec2;

pub fn in_sail(p: Vec2, a: Vec2, b: Vec2, c: Vec2) -> bool {
    todo!()
}
