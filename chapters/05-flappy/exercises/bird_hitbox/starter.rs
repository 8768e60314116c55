//! # A forgiving hitbox
//!
//! Rebuild the bird's hitbox without looking back at it, and without calling `Rect::from_center`.
//!
//! The bird's picture has a `center` and a `size`. Return the rectangle that lies `inset` pixels
//! inside the picture on every side. The inset is always less than half of the width and of the
//! height. A negative one makes the hitbox larger than the picture, as a coin's should be.
//!
//! `Rect::new(x, y, w, h)` wants the top left corner and the size. When you play the game on your
//! function, the right arrow raises the inset.

use nearmiss::{Rect, Vec2};

pub fn bird_hitbox(center: Vec2, size: Vec2, inset: f32) -> Rect {
    todo!()
}
