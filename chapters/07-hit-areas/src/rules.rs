//! The functions that the game is handed. A pitfall or a learner swaps one for another.

use std::panic::RefUnwindSafe;

use nearmiss::Vec2;

use crate::image::{Image, Pixel, Sample};
use crate::path::pixels_on_the_way;

/// Unlike a plain `fn`, this can have a learner's function inside it.
type Read = &'static (dyn Fn(&Image, Pixel) -> Option<Sample> + Sync + RefUnwindSafe);

#[derive(Clone, Copy)]
pub struct Rules {
    pub read: Read,
    pub path: fn(Vec2, Vec2) -> Vec<Pixel>,
}

pub const RIGHT: Rules = Rules {
    read: &Image::sample,
    path: pixels_on_the_way,
};

/// Reads a pixel by a learner's index, from its x and y and the image's width and height.
pub fn read_with(find_index: fn(i32, i32, i32, i32) -> Option<usize>) -> Read {
    Box::leak(Box::new(move |map: &Image, pixel: Pixel| {
        let index = find_index(pixel.x, pixel.y, map.width, map.height)?;
        // A wrong index may not have four bytes after it.
        (index <= map.bytes.len() - 4).then(|| map.sample_at(index))
    }))
}
