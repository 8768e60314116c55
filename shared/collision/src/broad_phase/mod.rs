//! Finds the overlapping pairs among many boxes.
//!
//! ```text
//!  strip 0   [a]      [b]   [c         ]     1. Put the boxes in order, from left to right.
//!  ------------------[d ]--------------      2. Deal them into strips. d goes in both.
//!  strip 1      [e]  [d ] [f]                3. Sweep each strip, four boxes at a time.
//! ```

mod hits;
mod layout;
mod ruler;
mod strips;
mod sweep;

use crate::Rect;

use hits::Hits;
use layout::Layout;
use strips::Strips;
use sweep::{Lineup, Shelves};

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
    strips: [Strips; 2],
    shelves: [Shelves; 2],
    layout: Layout,
    tests: usize,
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
        let layout = self.deal([boxes, &[]]);
        // ANCHOR: pairs
        for (row, indices) in self.strips[0].each().filter(|(_, strip)| strip.len() > 1) {
            let strip = self.shelves[0].line_up(indices, boxes, layout);
            let mut hits = Hits::new(|a, b| {
                if layout.rows.cell(strip.tops[a].max(strip.tops[b])) == row {
                    let (a, b) = (indices[a] as usize, indices[b] as usize);
                    report(a.min(b), a.max(b));
                }
            });
            for a in 0..indices.len() {
                strip.sweep(a, &strip, a + 1, &mut hits);
            }
            self.tests += hits.finish();
        }
        // ANCHOR_END: pairs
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
        let layout = self.deal([first, second]);
        let [upper, lower] = &mut self.shelves;
        for ((row, ones), (_, twos)) in self.strips[0].each().zip(self.strips[1].each()) {
            if ones.is_empty() || twos.is_empty() {
                continue;
            }
            let (one, two) = (
                upper.line_up(ones, first, layout),
                lower.line_up(twos, second, layout),
            );
            let mut found = |a: usize, b: usize| {
                if layout.rows.cell(one.tops[a].max(two.tops[b])) == row {
                    report(ones[a] as usize, twos[b] as usize);
                }
            };
            // Of any two boxes, the one further left finds the other. In a tie, that is the first list's.
            self.tests += sweep_across(&one, &two, |own, other| other < own, &mut found);
            self.tests += sweep_across(&two, &one, |own, other| other <= own, |b, a| found(a, b));
        }
    }

    /// Sorts and deals both lists.
    fn deal(&mut self, lists: [&[Rect]; 2]) -> Layout {
        let mut layout = Layout::fit(lists);
        // A tall box goes in many strips. If that makes too many copies, use taller strips.
        while !(0..2).all(|n| self.strips[n].deal(lists[n], layout)) {
            layout.rows = layout.rows.coarser();
        }
        for (shelves, boxes) in self.shelves.iter_mut().zip(lists) {
            shelves.make_room(boxes.len());
        }
        (self.layout, self.tests) = (layout, 0);
        layout
    }

    /// For chapter 14's picture: how many tests the last call made.
    #[doc(hidden)]
    pub fn tests(&self) -> usize {
        self.tests
    }

    /// For chapter 14's picture: the strip that the last call had at `point`.
    #[doc(hidden)]
    pub fn strip_at(&self, point: crate::Vec2) -> usize {
        self.layout
            .rows
            .cell(self.layout.view(Rect::from_corners(point, point)).top())
    }
}

/// Each box of `own` sweeps those of `others` that it has not passed. It gives the number of tests.
fn sweep_across(
    own: &Lineup,
    others: &Lineup,
    has_passed: impl Fn(f32, f32) -> bool,
    found: impl FnMut(usize, usize),
) -> usize {
    let (mut hits, mut from) = (Hits::new(found), 0);
    for a in 0..own.len {
        while from < others.len && has_passed(own.least_lefts[a], others.least_lefts[from]) {
            from += 1;
        }
        own.sweep(a, others, from, &mut hits);
    }
    hits.finish()
}
