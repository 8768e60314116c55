//! Looks at a few of the boxes, to learn what they are like.

use crate::Rect;

/// How many boxes of each list are looked at.
const SAMPLES: usize = 24;

pub struct Sample {
    boxes: [Rect; 2 * SAMPLES],
    len: usize,
}

impl Sample {
    pub fn of(lists: [&[Rect]; 2]) -> Self {
        let (mut boxes, mut len) = ([Rect::new(0.0, 0.0, 0.0, 0.0); _], 0);
        for rect in lists.into_iter().flat_map(pick) {
            if rect.size().is_finite() {
                boxes[len] = rect;
                len += 1;
            }
        }
        Self {
            boxes,
            len: len.max(1),
        }
    }

    /// Puts the boxes in order by `measure`, and gives it for the one that is so many twelfths of the way
    /// along. Past the middle, it counts from the far end.
    pub fn rank(&self, measure: impl Fn(Rect) -> f32, twelfths: usize) -> f32 {
        let place = match twelfths {
            ..=6 => self.len * twelfths / 12,
            _ => self.len - 1 - self.len * (12 - twelfths) / 12,
        };
        let numbers = &mut self.boxes.map(measure)[..self.len];
        *numbers.select_nth_unstable_by(place, f32::total_cmp).1
    }
}

/// Steps of 0.618 of the list go all over it, and fall in with no pattern that it may have.
fn pick(boxes: &[Rect]) -> impl Iterator<Item = Rect> {
    const STEP: u32 = (0.618_033_988_75 * u32::MAX as f64) as u32;
    (0..SAMPLES.min(boxes.len()) as u32).map(|n| {
        let share = u64::from(n.wrapping_mul(STEP));
        boxes[((share * boxes.len() as u64) >> 32) as usize]
    })
}
