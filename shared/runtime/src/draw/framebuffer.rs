use std::ops::Range;

use nearmiss::Rect;

use super::{Color, palette};

/// A picture in memory: four bytes a pixel, row after row from the top.
#[derive(Clone, PartialEq, Eq)]
pub struct Framebuffer {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 4]>,
}

impl Framebuffer {
    /// A black picture.
    pub fn new(width: u32, height: u32) -> Self {
        let pixels = vec![palette::BLACK.bytes(); width as usize * height as usize];
        Self {
            width,
            height,
            pixels,
        }
    }

    /// The number of pixels in a row.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The whole picture, as a rectangle.
    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f32, self.height as f32)
    }

    /// Red, green, blue and alpha for each pixel in turn.
    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// The colour at (`x`, `y`), or `None` outside the picture.
    pub fn pixel(&self, x: i32, y: i32) -> Option<Color> {
        let [r, g, b, _] = self.pixels[self.index(x, y)?];
        Some(Color::hex(u32::from_be_bytes([0, r, g, b])))
    }

    /// Paints one pixel. Outside the picture it does nothing.
    pub fn set_pixel(&mut self, x: i32, y: i32, color: Color) {
        if let Some(index) = self.index(x, y) {
            color.paint(&mut self.pixels[index..=index]);
        }
    }

    /// Paints every pixel. A colour that is not solid makes a veil.
    pub fn fill(&mut self, color: Color) {
        color.paint(&mut self.pixels);
    }

    /// Paints the part of a block of pixels that lies in the picture.
    pub(super) fn fill_block(&mut self, columns: Range<i32>, rows: Range<i32>, color: Color) {
        let columns = clip(columns, self.width);
        for y in clip(rows, self.height) {
            let row = &mut self.pixels[y * self.width as usize..];
            color.paint(&mut row[columns.clone()]);
        }
    }

    /// Paints pixels in turn, rightwards from (`x`, `y`), if that is in the picture.
    #[doc(hidden)]
    pub fn paint_row(&mut self, x: i32, y: i32, colors: impl Iterator<Item = Option<Color>>) {
        let Some(start) = self.index(x, y) else {
            return;
        };
        let row = &mut self.pixels[start..][..self.width as usize - x as usize];
        for (pixel, color) in row.chunks_mut(1).zip(colors) {
            match color {
                Some(color) if color.bytes()[3] == 255 => pixel[0] = color.bytes(),
                Some(color) => color.paint(pixel),
                None => {}
            }
        }
    }

    /// Copies `picture` into the top left corner, `zoom` times as large, as far as it fits.
    pub fn paste(&mut self, picture: &Self, zoom: usize) {
        if self.pixels.is_empty() || picture.pixels.is_empty() || zoom == 0 {
            return;
        }
        let rows = self.pixels.chunks_mut(self.width as usize);
        let from_rows = picture.pixels.chunks(picture.width as usize);
        for (row, from) in rows.zip(from_rows.flat_map(|row| std::iter::repeat_n(row, zoom))) {
            if zoom == 1 {
                let width = row.len().min(from.len());
                row[..width].copy_from_slice(&from[..width]);
                continue;
            }
            for (pixels, &pixel) in row.chunks_mut(zoom).zip(from) {
                pixels.fill(pixel);
            }
        }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (x, y) = (u32::try_from(x).ok()?, u32::try_from(y).ok()?);
        (x < self.width && y < self.height).then(|| x as usize + y as usize * self.width as usize)
    }
}

/// The part of `range` that lies in `0..size`.
fn clip(range: Range<i32>, size: u32) -> Range<usize> {
    let start = range.start.clamp(0, size as i32);
    start as usize..range.end.clamp(start, size as i32) as usize
}

/// The pixel edge nearest to a coordinate. Halves always go the same way, on both sides of zero, so
/// a shape keeps its size as it moves. Far-off coordinates are drawn in, so sums cannot overflow.
pub(super) fn snap(coordinate: f32) -> i32 {
    const FAR: i32 = 1 << 24;
    if coordinate.is_nan() {
        return -FAR;
    }
    ((coordinate + 0.5).floor() as i32).clamp(-FAR, FAR)
}
