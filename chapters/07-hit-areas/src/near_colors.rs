//! Finds paint that was probably meant for an area, but is not exactly its colour.

use crate::area::{AREAS, Area, area_of, name};
use crate::image::Image;

/// How far out each of red, green and blue can be. The closest two areas are 34 apart, so no
/// colour is near both.
const NEAR: u8 = 16;

/// One line about all such pixels, if there are any.
pub fn warning(map: &Image) -> Option<String> {
    let pixels = map.bytes.as_chunks::<4>().0;
    let rows: Vec<_> = pixels.chunks(map.width as usize).collect();
    let mut count = 0;
    let mut first = None;
    // A map is mostly flat colour, so each run of equal rows, and of equal pixels, is judged once.
    let mut y = 0;
    for same_rows in rows.chunk_by(|a, b| a == b) {
        let mut x = 0;
        for run in same_rows[0].chunk_by(|a, b| a == b) {
            if let Some(meant) = nearly(run[0]) {
                count += run.len() * same_rows.len();
                first = first.or(Some((x, y, meant)));
            }
            x += run.len();
        }
        y += same_rows.len();
    }

    let (x, y, (color, area)) = first?;
    let found = map.sample_at((x + y * map.width as usize) * 4).color();
    let pixels = if count == 1 { "pixel is" } else { "pixels are" };
    Some(format!(
        "{count} {pixels} close to an area's colour but not equal, and so open ground; \
         the first is at {x},{y}: #{found:06x}, where {} is #{color:06x}",
        name(Some(area))
    ))
}

fn nearly(rgba: [u8; 4]) -> Option<(u32, Area)> {
    let [red, green, blue, alpha] = rgba;
    if alpha == 0 || area_of(rgba).is_some() {
        return None;
    }
    AREAS.into_iter().find(|(color, _)| {
        let [_, r, g, b] = color.to_be_bytes();
        red.abs_diff(r) <= NEAR && green.abs_diff(g) <= NEAR && blue.abs_diff(b) <= NEAR
    })
}
