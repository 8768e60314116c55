//! # Two boxes
//!
//! Rebuild this chapter's test without looking back at it, and without calling `rects_overlap`.
//! Say whether `a` and `b` share any area. Rectangles that only touch do not.
//!
//! A `Rect` gives its edges with `left()`, `right()`, `top()` and `bottom()`.

use nearmiss::Rect;

pub fn boxes_overlap(a: Rect, b: Rect) -> bool {
    todo!()
}
