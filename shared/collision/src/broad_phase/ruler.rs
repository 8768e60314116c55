//! Cuts an axis into cells.

use glam::Vec4;

/// From here up, an `f32` holds only whole numbers, and its last bits count them.
const WHOLE: f32 = 8_388_608.0;
pub const MOST_CELLS: usize = WHOLE as usize / 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Ruler {
    start: f32,
    cells_per_pixel: f32,
    last: u32,
}

impl Ruler {
    /// With cells of about `size`, unless that would need more than `most` of them.
    pub fn new(start: f32, length: f32, size: f32, most: usize) -> Self {
        let last = ((length / size) as u32).min(most as u32);
        Self {
            start,
            cells_per_pixel: last as f32 / length,
            last,
        }
    }

    pub fn cell(self, position: f32) -> usize {
        Rulers::new([self; 4]).numbers(Vec4::splat(position))[0] as usize
    }

    pub fn count(self) -> usize {
        self.last as usize + 1
    }

    pub fn coarser(self) -> Self {
        Self {
            cells_per_pixel: self.cells_per_pixel / 2.0,
            last: self.last / 2,
            ..self
        }
    }
}

/// Four rulers, to be read at once.
#[derive(Clone, Copy)]
pub struct Rulers {
    start: Vec4,
    cells_per_pixel: Vec4,
    last: Vec4,
}

impl Rulers {
    #[inline]
    pub fn new([a, b, c, d]: [Ruler; 4]) -> Self {
        let each = |part: fn(Ruler) -> f32| Vec4::new(part(a), part(b), part(c), part(d));
        Self {
            start: each(|ruler| ruler.start),
            cells_per_pixel: each(|ruler| ruler.cells_per_pixel),
            last: each(|ruler| ruler.last as f32),
        }
    }

    /// Anything beyond an end is in the cell at that end. A greater position never has a lower cell.
    #[inline]
    pub fn cells(self, positions: Vec4) -> Vec4 {
        self.rounded(positions) - WHOLE
    }

    /// The same, as whole numbers.
    #[inline]
    pub fn numbers(self, positions: Vec4) -> [u32; 4] {
        let number = |rounded: f32| rounded.to_bits() - WHOLE.to_bits();
        self.rounded(positions).to_array().map(number)
    }

    /// The cells, with `WHOLE` added. That rounds them, and is quicker than `as`.
    #[inline]
    fn rounded(self, positions: Vec4) -> Vec4 {
        let cells = (positions - self.start) * self.cells_per_pixel;
        // NaN fails the test, and so becomes 0.
        let cells = Vec4::select(cells.cmpgt(Vec4::ZERO), cells, Vec4::ZERO);
        cells.min(self.last) + WHOLE
    }
}
