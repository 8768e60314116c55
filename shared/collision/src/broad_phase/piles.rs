//! Parts the tall boxes from the short ones. No one height of strip suits both poles and planks.

use alloc::vec::Vec;

use super::sample::Sample;
use crate::Rect;

/// A box is tall if it is this many times as high as the short ones.
const TALL: f32 = 16.0;
/// Fewer boxes than this are quick to search in any layout.
const FEWEST: usize = 256;

/// Some of a list's boxes, in the same order, and where each was in it.
#[derive(Clone, Debug, Default)]
pub struct Pile {
    pub boxes: Vec<Rect>,
    pub indices: Vec<u32>,
}

/// The short boxes of a list, and the tall ones.
#[derive(Clone, Debug, Default)]
pub struct Piles(pub [Pile; 2]);

/// The height at which to part the boxes, if about a sixth or more are tall, and a sixth are short.
pub fn parting_height(lists: [&[Rect]; 2], boxes: usize) -> Option<f32> {
    let sample = (boxes >= FEWEST).then(|| Sample::scattered(lists))?;
    let height = TALL * sample.rank(Rect::height, 2);
    (sample.rank(Rect::height, 10) > height).then_some(height)
}

impl Pile {
    /// Changes places in the pile to places in the list.
    pub fn rename(&self, places: &mut [u32]) {
        for place in places {
            *place = self.indices[*place as usize];
        }
    }
}

impl Piles {
    pub fn make_room(&mut self, boxes: usize) {
        for pile in &mut self.0 {
            pile.boxes.clear();
            pile.indices.clear();
            pile.boxes.reserve(boxes);
            pile.indices.reserve(boxes);
        }
    }

    pub fn part(&mut self, boxes: &[Rect], height: f32) -> &[Pile; 2] {
        for (&rect, index) in boxes.iter().zip(0..) {
            let pile = &mut self.0[usize::from(rect.height() > height)];
            pile.boxes.push(rect);
            pile.indices.push(index);
        }
        &self.0
    }
}
