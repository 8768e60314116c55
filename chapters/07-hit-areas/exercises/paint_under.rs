//! # Stuck in the mud
//!
//! The chapter's ball is a single point, but a rally `car` is a box. The more mud there is under
//! it, the slower it goes. Count the muddy pixels that it overlaps.
//!
//! This `map` has only one byte to a pixel: 1 for mud, and 0 for road. It is `width` pixels wide,
//! and is stored row after row from the top. The pixel (`x`, `y`) is the square of side 1 with its
//! top left corner there.
//!
//! A pixel counts if the car covers any of it, however little. One that the car only touches does
//! not. The car may be partly or wholly off the map, where there is no mud.
//!
//! `map.len()` is the number of bytes, and `map[index]` is one of them. Both lengths and indexes
//! are `usize`s, so you will need `as`. `floor()` rounds down, and `ceil()` rounds up.
//!
//! You may not use the library's `TileMap`, which would do the work for you.

use nearmiss::Rect;

pub fn paint_under(car: Rect, map: Vec<u8>, width: i32) -> u32 {
    todo!()
}
