use nearmiss::Vec2;

use super::framebuffer::snap;
use super::{Color, Framebuffer};

/// A small picture typed into the source, one character a pixel.
///
/// ```
/// use nearmiss_runtime::{Sprite, palette::YELLOW};
///
/// const SPARK: Sprite = Sprite::new(&[(b'#', YELLOW)], &[".#.", "###", ".#."]).scaled(2);
/// assert_eq!(SPARK.size().x, 6.0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    colors: &'static [(u8, Color)],
    rows: &'static [&'static str],
    scale: i32,
    mirrored: bool,
}

impl Sprite {
    /// A character that `colors` does not list, such as `.`, is transparent.
    ///
    /// # Panics
    ///
    /// If there are no rows, or they differ in length. In a `const` that is a compile error.
    pub const fn new(colors: &'static [(u8, Color)], rows: &'static [&'static str]) -> Self {
        assert!(!rows.is_empty(), "a sprite needs at least one row");
        let mut y = 1;
        while y < rows.len() {
            assert!(rows[y].len() == rows[0].len(), "the rows differ in length");
            y += 1;
        }
        Self {
            colors,
            rows,
            scale: 1,
            mirrored: false,
        }
    }

    /// The sprite with each of its characters drawn `scale` pixels wide and high.
    pub const fn scaled(mut self, scale: u8) -> Self {
        self.scale = scale as i32;
        self
    }

    /// The sprite facing the other way, if `mirrored`.
    pub const fn mirrored(mut self, mirrored: bool) -> Self {
        self.mirrored = mirrored;
        self
    }

    /// The width and height as drawn.
    pub const fn size(self) -> Vec2 {
        let scale = self.scale as f32;
        Vec2::new(
            self.rows[0].len() as f32 * scale,
            self.rows.len() as f32 * scale,
        )
    }

    /// Whether the sprite paints the pixel (`x`, `y`), counted from its top left corner.
    pub fn covers(self, x: u32, y: u32) -> bool {
        let scale = self.scale.max(1) as u32;
        let row = self
            .rows
            .get((y / scale) as usize)
            .map_or(&[][..], |row| row.as_bytes());
        let x = (x / scale) as usize;
        let letter = if self.mirrored {
            row.iter().nth_back(x)
        } else {
            row.get(x)
        };
        letter.and_then(|&letter| self.color(letter)).is_some()
    }

    fn color(self, letter: u8) -> Option<Color> {
        let found = self.colors.iter().find(|(known, _)| *known == letter);
        found.map(|&(_, color)| color)
    }
}

impl Framebuffer {
    /// Draws `sprite` with its top left corner at `corner`.
    pub fn sprite(&mut self, sprite: Sprite, corner: Vec2) {
        let (left, mut y, scale) = (snap(corner.x), snap(corner.y), sprite.scale);
        for row in sprite.rows {
            let (mut along, width) = (0, row.len() as i32 * scale);
            // Neighbours of one colour are painted together, which is much quicker.
            for run in row.as_bytes().chunk_by(|a, b| a == b) {
                let length = run.len() as i32 * scale;
                let x = left
                    + if sprite.mirrored {
                        width - along - length
                    } else {
                        along
                    };
                if let Some(color) = sprite.color(run[0]) {
                    self.fill_block(x..x + length, y..y + scale, color);
                }
                along += length;
            }
            y += scale;
        }
    }
}
