//! Finds the overlapping pairs among many boxes.
//!
//! ```text
//!  strip 0   [a]      [b]   [c         ]     1. Put the boxes in order, from left to right.
//!  ------------------[d ]--------------      2. Deal them into strips. d goes in both.
//!  strip 1      [e]  [d ] [f]                3. Sweep each strip, four boxes at a time.
//! ```

mod layout;
mod lineup;
mod long_sweep;
mod piles;
mod ruler;
mod sample;
mod search;
mod strips;
mod sweep;

use alloc::vec::Vec;

use crate::Rect;

use layout::Layout;
use piles::{Pile, Piles, parting_height};
use search::Search;

/// Finds the pairs for which [`rects_overlap`](crate::rects_overlap) holds, without testing them all.
///
/// Keep one, and use it in every frame. It remembers nothing about the boxes, so any of them can move,
/// come or go. It only keeps its memory, and allocates when a list is longer than ever before.
///
/// ```
/// use nearmiss::{BroadPhase, Rect};
///
/// let boxes = [0.0, 50.0, 8.0].map(|x| Rect::new(x, 0.0, 10.0, 10.0));
/// let mut found = Vec::new();
/// BroadPhase::default().pairs(&boxes, |a, b| found.push((a, b)));
/// assert_eq!(found, [(0, 2)]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct BroadPhase {
    search: Search,
    piles: [Piles; 2],
}

impl BroadPhase {
    /// Calls `report` once for each pair of `boxes` that overlap, with the lower index first.
    /// The same boxes always give the same pairs in the same order.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let boxes = [0.0, 8.0, 18.0].map(|x| Rect::new(x, 0.0, 10.0, 10.0));
    /// let mut count = 0;
    /// BroadPhase::default().pairs(&boxes, |_, _| count += 1);
    /// assert_eq!(count, 1);
    /// ```
    pub fn pairs(&mut self, boxes: &[Rect], mut report: impl FnMut(usize, usize)) {
        let lists = [boxes, &[]];
        self.start([boxes.len(); 2]);
        let Some(height) = parting_height(lists, boxes.len()) else {
            return self.search.within(boxes, Layout::fit(lists), report);
        };
        let [short, tall] = self.piles[0].part(boxes, height);
        for Pile { boxes, indices } in [short, tall] {
            let layout = Layout::fit([boxes, &[]]);
            self.search.within(boxes, layout, |a, b| {
                report(indices[a] as usize, indices[b] as usize)
            });
        }
        between_piles(
            &mut self.search,
            [short, tall],
            Layout::crossed,
            move |a, b| report(a.min(b), a.max(b)),
        );
    }

    /// As [`Self::pairs`], for each box of `first` that overlaps one of `second`. `report` gets an index
    /// into each. Boxes of one list are never tested against each other.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let bullets = [0.0, 1.0, 52.0].map(|x| Rect::new(x, 0.0, 2.0, 2.0));
    /// let crates = [Rect::new(50.0, 0.0, 10.0, 10.0)];
    /// let mut found = Vec::new();
    /// BroadPhase::default().pairs_between(&bullets, &crates, |bullet, target| found.push((bullet, target)));
    /// assert_eq!(found, [(2, 0)]);
    /// ```
    pub fn pairs_between(
        &mut self,
        first: &[Rect],
        second: &[Rect],
        mut report: impl FnMut(usize, usize),
    ) {
        let lists = [first, second];
        self.start([first.len(), second.len()]);
        let Some(height) = parting_height(lists, first.len().min(second.len())) else {
            return self
                .search
                .between(lists, Layout::fit(lists), |_| {}, report);
        };
        let [ones, twos] = &mut self.piles;
        let (ones, twos) = (ones.part(first, height), twos.part(second, height));
        for (one, two) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let fit = if one == two {
                Layout::fit
            } else {
                Layout::crossed
            };
            between_piles(&mut self.search, [&ones[one], &twos[two]], fit, &mut report);
        }
    }

    /// Gets all the memory that lists of these lengths could need, wherever their boxes are.
    fn start(&mut self, lengths: [usize; 2]) {
        self.search.make_room(lengths);
        self.search.tests = 0;
        for (piles, boxes) in self.piles.iter_mut().zip(lengths) {
            piles.make_room(boxes);
        }
    }

    /// For chapter 14's picture: how many tests the last call made.
    #[doc(hidden)]
    pub fn tests(&self) -> usize {
        self.search.tests
    }

    /// For chapter 14's picture: the strip that the last call had at `point`.
    #[doc(hidden)]
    pub fn strip_at(&self, point: crate::Vec2) -> usize {
        self.search.layout.strip_at(point)
    }
}

fn between_piles(
    search: &mut Search,
    [one, two]: [&Pile; 2],
    fit: fn([&[Rect]; 2]) -> Layout,
    report: impl FnMut(usize, usize),
) {
    let lists = [&one.boxes[..], &two.boxes[..]];
    if lists.iter().all(|boxes| !boxes.is_empty()) {
        let layout = fit(lists);
        let rename = |[ones, twos]: [&mut [u32]; 2]| {
            one.rename(ones);
            two.rename(twos);
        };
        search.between(lists, layout, rename, report);
    }
}

/// Makes `list` at least `len` long.
fn grow<T: Clone + Default>(list: &mut Vec<T>, len: usize) {
    list.resize(len.max(list.len()), T::default());
}
