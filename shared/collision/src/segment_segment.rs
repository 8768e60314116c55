use crate::{Segment, rects_intersect};

#[inline]
// ANCHOR: segments_intersect
/// Whether `a` and `b` cross, touch, or run along each other.
pub fn segments_intersect(a: Segment, b: Segment) -> bool {
    rects_intersect(a.bounds(), b.bounds()) && straddles(a, b) && straddles(b, a)
}

/// Whether the line through `b` has an end of `a` on it, or one on each side.
fn straddles(a: Segment, b: Segment) -> bool {
    b.side(a.start()) * b.side(a.end()) <= 0.0
}
// ANCHOR_END: segments_intersect
