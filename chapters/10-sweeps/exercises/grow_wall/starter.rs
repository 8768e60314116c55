//! # Room for a box
//!
//! Rebuild this chapter's grown wall without looking back at it. A box is `size.x` wide and `size.y`
//! high. Return the rectangle that its *centre* must keep out of, if the box is to keep out of the
//! `wall`. When the centre is on the edge of your rectangle, the box just touches the wall.
//!
//! The box need not be square, and its width or its height may be 0.
//!
//! `Rect::new(x, y, w, h)` makes a rectangle from its top left corner and its size. A `Rect` has a
//! `left()`, a `top()`, a `width()` and a `height()`.

use nearmiss::{Rect, Vec2};

pub fn grow_wall(wall: Rect, size: Vec2) -> Rect {
    todo!()
}
