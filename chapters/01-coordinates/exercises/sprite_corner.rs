//! # Where to draw it
//!
//! The game knows where a sprite's `center` is, but drawing starts from the top left corner.
//! Rebuild this chapter's rule without looking back at it, and return that corner.
//!
//! The sprite is `size.x` wide and `size.y` high. Do not round: a corner can be half way through a
//! pixel, or off the screen.
//!
//! `Vec2::new(x, y)` makes a `Vec2`. `todo!()` stands for code that is not written yet, so put
//! yours in its place.

use nearmiss::Vec2;

pub fn sprite_corner(center: Vec2, size: Vec2) -> Vec2 {
    todo!()
}
