//! # Falling blocks
//!
//! In a puzzle game, a `piece` drops straight down a `well` that is eight pixels wide. Both are masks,
//! with a `u8` for each row, from the top. A 1 in the well is rubble. Under its last row is the floor.
//!
//! The top left corner of the piece's mask starts at (`x`, `y`) in the well. Return how many rows it
//! falls, which may be 0.
//!
//! - It stops when one more step would put any of its solid pixels into rubble, or into the floor.
//! - Its mask may have empty rows. Those hit nothing, and can even go below the floor.
//! - It has at least one solid pixel. They all start inside the well, and clear of the rubble.
//!
//! `well.len()` is the number of rows, and `well[0]` is the top one. The checks print a row as an
//! ordinary number. From the left, its pixels are worth 128, 64, 32, 16, 8, 4, 2 and 1.

pub fn hard_drop(piece: Vec<u8>, x: usize, y: usize, well: Vec<u8>) -> usize {
    todo!()
}
