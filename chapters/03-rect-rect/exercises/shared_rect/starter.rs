//! # The shared rectangle
//!
//! The demo draws stripes on the part that two rectangles share. A game can use that part too: to
//! put sparks in the middle of it, or to do more damage for a deeper hit.
//!
//! Return the rectangle that is in both `a` and `b`, as `Some(Rect::new(x, y, w, h))`. If they
//! share no area, return `None`. A function that may have no answer returns an `Option`, which is
//! one of those two.
//!
//! For numbers `p` and `q`, the smaller is `p.min(q)` and the larger is `p.max(q)`.

use nearmiss::Rect;

pub fn shared_rect(a: Rect, b: Rect) -> Option<Rect> {
    todo!()
}
