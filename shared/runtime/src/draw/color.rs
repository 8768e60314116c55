/// A colour: red, green, blue, and alpha, which says how solid it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color([u8; 4]);

impl Color {
    /// A solid colour, written as in a paint program: `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r, g, b, 255])
    }

    /// The same colour with another alpha, from 0 (invisible) to 255 (solid).
    pub const fn with_alpha(self, alpha: u8) -> Self {
        let [r, g, b, _] = self.0;
        Self([r, g, b, alpha])
    }

    /// The four bytes: red, green, blue, alpha.
    pub const fn bytes(self) -> [u8; 4] {
        self.0
    }

    /// Lays this colour over a run of solid pixels.
    pub(super) fn paint(self, pixels: &mut [[u8; 4]]) {
        let [r, g, b, alpha] = self.0.map(u16::from);
        if alpha == 255 {
            return pixels.fill(self.0);
        }
        // The 127 rounds to the nearest.
        let over = [r, g, b, 255].map(|channel| channel * alpha + 127);
        for pixel in pixels {
            for (under, over) in pixel.iter_mut().zip(over) {
                *under = ((over + u16::from(*under) * (255 - alpha)) / 255) as u8;
            }
        }
    }
}
