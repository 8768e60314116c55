//! # Two balls
//!
//! Rebuild this chapter's test for two circles without looking back at it, and without calling
//! `circles_overlap` or `point_in_circle`. Say whether `a` and `b` share any area. Circles that
//! only touch do not.
//!
//! A `Circle` has a `center()` and a `radius()`. See if you can do without a square root.

use nearmiss::Circle;

pub fn balls_overlap(a: Circle, b: Circle) -> bool {
    todo!()
}
