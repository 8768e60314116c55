//! The tiny picture of the buffer view, and the pixel of it that is chosen.

use nearmiss_runtime::view::prelude::*;

use crate::rules::byte_index;

/// In pixels.
pub const TINY: Vec2 = vec2(5.0, 4.0);
pub const PIXEL: Control = Control::point("pixel", "The chosen pixel of the tiny buffer", 3.0, 2.0);

pub fn pixel(board: &Board) -> Vec2 {
    board.point(PIXEL).clamp(Vec2::ZERO, TINY - 1.0)
}

pub fn first_byte(pixel: Vec2) -> usize {
    byte_index(pixel.x as usize, pixel.y as usize, TINY.x as usize)
}
