//! Chooses columns and strips to suit the boxes. A poor choice could be slow, but never wrong.

use super::ruler::{MOST_CELLS, Ruler};
use crate::Rect;

/// How many boxes of each list are looked at.
const SAMPLES: usize = 24;
/// In usual boxes. These were the quickest in the benchmark.
const COLUMN_WIDTH: f32 = 0.5;
const STRIP_HEIGHT: f32 = 8.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub columns: Ruler,
    pub rows: Ruler,
    /// The most cells that a ruler has for lists of this length, wherever their boxes are.
    pub room: usize,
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
    pub fn fit(lists: [&[Rect]; 2]) -> Self {
        let most = (2 * lists[0].len().max(lists[1].len())).min(MOST_CELLS);
        let [mut lefts, mut widths, mut tops, mut heights] = [[0.0; 2 * SAMPLES]; 4];
        let mut count = 0;
        for rect in lists
            .into_iter()
            .flat_map(sample)
            .filter(|rect| rect.size().is_finite())
        {
            (lefts[count], widths[count]) = (rect.left(), rect.width());
            (tops[count], heights[count]) = (rect.top(), rect.height());
            count += 1;
        }
        let count = count.max(1);
        let x = Spread::of(&mut lefts[..count], &mut widths[..count]);
        let y = Spread::of(&mut tops[..count], &mut heights[..count]);
        let is_turned = y.in_boxes() > 2.0 * x.in_boxes();
        let (along, across) = if is_turned { (y, x) } else { (x, y) };
        let columns = along.ruler(COLUMN_WIDTH, most);
        let is_rough = columns.cell(along.low) == columns.cell(along.low + 4.0 * along.size);
        Self {
            columns,
            is_rough,
            rows: across.ruler(STRIP_HEIGHT, most),
            room: most + 1,
            is_turned,
        }
    }

    /// A box as the search sees it.
    #[inline]
    pub fn view(&self, rect: Rect) -> Rect {
        if self.is_turned {
            rect.transposed()
        } else {
            rect
        }
    }
}

impl Spread {
    /// A few at each end are left out, as they may be strays.
    fn of(starts: &mut [f32], sizes: &mut [f32]) -> Self {
        let nth = |numbers: &mut [f32], n| *numbers.select_nth_unstable_by(n, f32::total_cmp).1;
        let (count, skipped) = (starts.len(), starts.len() / 12);
        Self {
            low: nth(starts, skipped),
            high: nth(starts, count - 1 - skipped),
            size: nth(sizes, count / 2),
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

/// Steps of 0.618 of the list go all over it, and fall in with no pattern that it may have.
fn sample(boxes: &[Rect]) -> impl Iterator<Item = Rect> {
    const STEP: u32 = (0.618_033_988_75 * u32::MAX as f64) as u32;
    (0..SAMPLES.min(boxes.len()) as u32).map(|n| {
        let share = u64::from(n.wrapping_mul(STEP));
        boxes[((share * boxes.len() as u64) >> 32) as usize]
    })
}
