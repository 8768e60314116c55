//! Cuts an axis into cells.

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

    /// Anything beyond an end is in the cell at that end. A greater position never has a lower cell.
    #[inline]
    pub fn cell(self, position: f32) -> usize {
        let (cell, last) = (
            (position - self.start) * self.cells_per_pixel,
            self.last as f32,
        );
        // NaN fails the first test, and so becomes 0.
        let cell = if cell > 0.0 { cell } else { 0.0 };
        let cell = if cell < last { cell } else { last };
        // This rounds, and is quicker than `as`.
        ((cell + WHOLE).to_bits() - WHOLE.to_bits()) as usize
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
