//! # In the box
//!
//! Rebuild this chapter's test without looking back at it, and without calling `point_in_rect`. Say
//! whether `point` is in `area`. The left and top edges count, and the right and bottom edges do
//! not.
//!
//! A `Rect` gives its edges with `left()`, `right()`, `top()` and `bottom()`.

use nearmiss::{Rect, Vec2};

pub fn in_box(point: Vec2, area: Rect) -> bool {
    todo!()
}
