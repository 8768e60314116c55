//! Tests a box against those that follow it in a strip.

use alloc::vec::Vec;

use glam::Vec4;

use super::hits::Hits;
use super::layout::Layout;
use crate::Rect;

/// The last four boxes of a sweep can run past the end, and it then looks at one more.
const PADDING: usize = 5;

/// The memory for a [`Lineup`].
#[derive(Clone, Debug, Default)]
pub struct Shelves([Vec<f32>; 5]);

/// One strip's boxes, with a list for each edge, so that four lefts lie side by side in memory.
pub struct Lineup<'a> {
    pub len: usize,
    lefts: &'a [f32],
    pub tops: &'a [f32],
    rights: &'a [f32],
    bottoms: &'a [f32],
    /// The least left from each place onwards. Within one column, the boxes are in no order.
    pub least_lefts: &'a [f32],
}

impl Shelves {
    pub fn make_room(&mut self, boxes: usize) {
        for list in &mut self.0 {
            list.resize(boxes + PADDING, 0.0);
        }
    }

    #[inline]
    pub fn line_up(&mut self, indices: &[u32], boxes: &[Rect], layout: Layout) -> Lineup<'_> {
        let len = indices.len();
        let [lefts, tops, rights, bottoms, least_lefts] =
            self.0.each_mut().map(|list| &mut list[..len + PADDING]);
        // A box that starts at infinity hits nothing, and ends every sweep.
        let mut least = f32::INFINITY;
        lefts[len..].fill(least);
        least_lefts[len..].fill(least);
        for place in (0..len).rev() {
            let rect = layout.view(boxes[indices[place] as usize]);
            (lefts[place], rights[place]) = (rect.left(), rect.right());
            (tops[place], bottoms[place]) = (rect.top(), rect.bottom());
            least = if rect.left() < least {
                rect.left()
            } else {
                least
            };
            least_lefts[place] = least;
        }
        Lineup {
            len,
            lefts,
            tops,
            rights,
            bottoms,
            least_lefts,
        }
    }
}

impl Lineup<'_> {
    /// Tests the box at place `a` against those of `others`, from place `b` until they are out of reach.
    #[inline(always)]
    pub fn sweep(
        &self,
        a: usize,
        others: &Self,
        mut b: usize,
        hits: &mut Hits<impl FnMut(usize, usize)>,
    ) {
        let edges = [self.lefts, self.tops, self.rights, self.bottoms];
        let [left, top, right, bottom] = edges.map(|list| Vec4::splat(list[a]));
        // ANCHOR: sweep
        loop {
            let four = |list: &[f32]| Vec4::from_slice(&list[b..b + 4]);
            let columns = left.cmplt(four(others.rights)) & four(others.lefts).cmplt(right);
            let rows = top.cmplt(four(others.bottoms)) & four(others.tops).cmplt(bottom);
            hits.add(a, b, (columns & rows).bitmask());
            b += 4;
            if others.least_lefts[b] >= right.x {
                break;
            }
        }
        // ANCHOR_END: sweep
    }
}
