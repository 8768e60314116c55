//! Looks at a few of the boxes, to learn what they are like.

use crate::Rect;

/// How many boxes of each list are looked at.
const SAMPLES: usize = 24;
const STEP: u32 = (0.618_033_988_75 * u32::MAX as f64) as u32;

pub struct Sample {
    boxes: [Rect; 2 * SAMPLES],
    len: usize,
}

impl Sample {
    /// Steps of 0.618 of a list go evenly all over it.
    pub fn of(lists: [&[Rect]; 2]) -> Self {
        Self::at(lists, |n| n.wrapping_mul(STEP))
    }

    /// Even steps can fall in with a pattern, and meet only every second box, say. These grow.
    pub fn scattered(lists: [&[Rect]; 2]) -> Self {
        Self::at(lists, |n| (n * n * n).wrapping_mul(STEP))
    }

    /// `share` says how far along a list each pick is, out of 2³².
    fn at(lists: [&[Rect]; 2], share: impl Fn(u32) -> u32) -> Self {
        let (mut boxes, mut len) = ([Rect::new(0.0, 0.0, 0.0, 0.0); _], 0);
        for rect in lists.into_iter().flat_map(|boxes| pick(boxes, &share)) {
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

fn pick(boxes: &[Rect], share: impl Fn(u32) -> u32) -> impl Iterator<Item = Rect> {
    (0..SAMPLES.min(boxes.len()) as u32)
        .map(move |n| boxes[((u64::from(share(n)) * boxes.len() as u64) >> 32) as usize])
}
