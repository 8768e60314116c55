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
        let alpha = u32::from(self.0[3]);
        if alpha == 255 {
            return pixels.fill(self.0);
        }
        // Each byte becomes (over * alpha + under * (255 - alpha)) / 255, to the nearest. Taking
        // every other byte leaves room to do that sum on two at once, which matters in a browser.
        const EVERY_OTHER: u32 = 0x00ff_00ff;
        let halves = |bytes: u32| (bytes & EVERY_OTHER, bytes >> 8 & EVERY_OTHER);
        let over = halves(u32::from_le_bytes(self.with_alpha(255).0));
        // Nothing here can overflow. Saying `wrapping` spares a debug build from checking.
        let mix = |over: u32, under: u32| {
            let sum = (over * alpha + 0x0080_0080).wrapping_add(under.wrapping_mul(255 - alpha));
            sum.wrapping_add(sum >> 8 & EVERY_OTHER) >> 8 & EVERY_OTHER
        };
        for pixel in pixels {
            let under = halves(u32::from_le_bytes(*pixel));
            *pixel = (mix(over.0, under.0) | mix(over.1, under.1) << 8).to_le_bytes();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_blend_is_the_nearest_to_the_true_one() {
        for [alpha, over, ..] in (0..=0xffff_u32).map(u32::to_le_bytes) {
            let mut pixels: Vec<[u8; 4]> = (0..=255).map(|n| [n, n, n, 255]).collect();
            Color([over, over, over, alpha]).paint(&mut pixels);
            let share = f64::from(alpha) / 255.0;
            for (under, pixel) in (0..).zip(pixels) {
                let n = (f64::from(over) * share + f64::from(under) * (1.0 - share)).round() as u8;
                assert_eq!(pixel, [n, n, n, 255]);
            }
        }
    }
}
