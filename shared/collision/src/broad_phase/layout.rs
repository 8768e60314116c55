//! Chooses columns and strips to suit the boxes. A poor choice could be slow, but never wrong.

use alloc::vec::Vec;

use super::ruler::{MOST_CELLS, Ruler};
use super::sample::Sample;
use crate::{Rect, Vec2};

/// In usual boxes. These were the quickest in the benchmark.
const COLUMN_WIDTH: f32 = 0.5;
const STRIP_HEIGHT: f32 = 8.0;
const CROSSED_STRIP_HEIGHT: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub columns: Ruler,
    pub rows: Ruler,
    /// Whether a column is many boxes wide, as it is when crowds are very far apart.
    pub is_rough: bool,
    /// Long strips are quicker, so for a tall crowd, `x` and `y` swap places.
    is_turned: bool,
}

/// Where most of the boxes are on one axis, and their usual size.
#[derive(Clone, Copy)]
struct Spread {
    low: f32,
    high: f32,
    size: f32,
}

impl Layout {
    /// The last cell that a ruler can have, for lists of these lengths.
    pub fn most_cells([first, second]: [usize; 2]) -> usize {
        (2 * first.max(second)).min(MOST_CELLS)
    }

    pub fn fit(lists: [&[Rect]; 2]) -> Self {
        let sample = &Sample::of(lists);
        let x = Spread::of(sample, Rect::left, sample.rank(Rect::width, 6));
        let y = Spread::of(sample, Rect::top, sample.rank(Rect::height, 6));
        let is_turned = y.in_boxes() > 2.0 * x.in_boxes();
        let (along, across) = if is_turned { (y, x) } else { (x, y) };
        Self {
            is_turned,
            ..Self::new(lists, along, across, STRIP_HEIGHT)
        }
    }

    /// For short boxes against tall ones. The columns suit the narrower, and the strips the taller.
    pub fn crossed(lists: [&[Rect]; 2]) -> Self {
        let sample = &Sample::of(lists);
        let x = Spread::of(sample, Rect::left, sample.rank(Rect::width, 3));
        let y = Spread::of(sample, Rect::top, sample.rank(Rect::height, 9));
        Self::new(lists, x, y, CROSSED_STRIP_HEIGHT)
    }

    fn new(lists: [&[Rect]; 2], along: Spread, across: Spread, strip_height: f32) -> Self {
        let most = Self::most_cells(lists.map(<[Rect]>::len));
        let columns = along.ruler(COLUMN_WIDTH, most);
        Self {
            columns,
            rows: across.ruler(strip_height, most),
            is_rough: columns.cell(along.low) == columns.cell(along.low + 4.0 * along.size),
            is_turned: false,
        }
    }

    /// The boxes as the search sees them. If they have to be turned, that is done in `spare`.
    pub fn view<'a>(self, boxes: &'a [Rect], spare: &'a mut Vec<Rect>) -> &'a [Rect] {
        if !self.is_turned {
            return boxes;
        }
        spare.clear();
        spare.extend(boxes.iter().map(|rect| rect.transposed()));
        spare
    }

    pub fn strip_at(self, point: Vec2) -> usize {
        self.rows
            .cell(if self.is_turned { point.x } else { point.y })
    }
}

impl Spread {
    /// A few at each end are left out, as they may be strays.
    fn of(sample: &Sample, start: impl Fn(Rect) -> f32, size: f32) -> Self {
        Self {
            low: sample.rank(&start, 1),
            high: sample.rank(&start, 11),
            size,
        }
    }

    fn in_boxes(self) -> f32 {
        (self.high - self.low) / self.size
    }

    /// It reaches as far again on each side, for the boxes that the sample missed.
    fn ruler(self, boxes_per_cell: f32, most: usize) -> Ruler {
        let length = self.high - self.low;
        Ruler::new(
            self.low - length,
            3.0 * length,
            self.size * boxes_per_cell,
            most,
        )
    }
}
