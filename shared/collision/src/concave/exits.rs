//! The shortest move that frees a shape from many convex pieces at once.
//!
//! Each pair of pieces bars some moves. The shortest move that none bars is on the rim of one of those
//! barriers. So keep a heap of stretches of rim, and look at the nearest point of the nearest. If it is
//! free, that is the answer. If not, cut away what the barrier there covers, and add that barrier's rim.
//! Only the barriers that are in the way are ever traced.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Ordering;

use glam::DVec2;

use super::barrier::Barrier;
use super::curve::{Curve, Track};
use crate::contact::rank;
use crate::convex::Difference;

/// The search gives up after looking at this many points.
const MOST_LOOKS: usize = 50_000;

/// A search for free moves. Two pieces that overlap by no more than its `slack` only touch.
pub(crate) struct Exits {
    slack: f64,
    barriers: Vec<Barrier>,
    heap: BinaryHeap<Stretch>,
    looks: usize,
    /// How far out the search has come.
    reached: f64,
}

struct Stretch {
    curve: Curve,
    nearest: DVec2,
    distance: f32,
}

impl Exits {
    pub fn new(slack: f64) -> Self {
        Self {
            slack,
            barriers: Vec::new(),
            heap: BinaryHeap::new(),
            looks: 0,
            reached: 0.0,
        }
    }

    /// Adds two pieces that are in the way, and looks for exits along their rim.
    pub fn add(&mut self, difference: &Difference) {
        let barrier = Barrier::new(difference);
        // All that is nearer than the search has come is known to be barred.
        let radius = self.reached - 4.0 * self.slack;
        let is_barred = |point: DVec2| point.length_squared() < radius * radius.abs();
        let circle = Track::Circle {
            center: DVec2::ZERO,
            radius,
        };
        barrier.trace(|curve| {
            curve.outside([circle].into_iter(), is_barred, |left| {
                self.heap.push(Stretch::new(left))
            })
        });
        self.barriers.push(barrier);
    }

    /// The shortest free move that has not been given yet. For a move, `blocker` finds two pieces that
    /// [`blocks`] it. If the search `spreads`, it goes on along their rim too.
    pub fn next<'a>(
        &mut self,
        spreads: bool,
        mut blocker: impl FnMut(DVec2) -> Option<Difference<'a>>,
    ) -> Option<DVec2> {
        while self.looks < MOST_LOOKS {
            self.looks += 1;
            let Stretch { curve, nearest, .. } = self.heap.pop()?;
            self.reached = nearest.length() * (1.0 - 1e-6);
            let holds = |barrier: &Barrier| barrier.holds(nearest, self.slack);
            let known = self.barriers.iter().rposition(holds);
            let index = known.unwrap_or(self.barriers.len());
            if known.is_none() {
                match blocker(nearest) {
                    None => return Some(nearest),
                    Some(difference) if spreads => self.add(&difference),
                    Some(difference) => self.barriers.push(Barrier::new(&difference)),
                }
                // With huge numbers, rounding can make the two tests disagree. It would be added for ever.
                if !self.barriers[index].holds(nearest, self.slack / 2.0) {
                    return Some(nearest);
                }
            }
            // Leaving a little more than is free keeps a gap that fits exactly.
            let (barrier, margin) = (&self.barriers[index], self.slack / 2.0);
            let tracks = barrier.tracks(margin);
            let keep = |left: Curve| {
                let stretch = Stretch::new(left);
                if stretch.nearest != nearest {
                    self.heap.push(stretch);
                }
            };
            curve.outside(tracks, |point| barrier.holds(point, margin), keep);
        }
        None
    }
}

/// Whether two pieces overlap after a move, by more than a search with this `slack` lets pass.
pub(crate) fn blocks(difference: &Difference, offset: DVec2, slack: f64) -> bool {
    let moved = difference.moved(offset);
    moved.overlaps() && moved.gap().width < -2.0 * slack
}

impl Stretch {
    fn new(curve: Curve) -> Self {
        let nearest = curve.nearest_to_origin();
        let distance = nearest.length() as f32;
        Self {
            curve,
            nearest,
            distance,
        }
    }
}

/// The heap gives its greatest first, so the nearest counts as the greatest.
impl Ord for Stretch {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |stretch: &Self| rank(stretch.distance, stretch.nearest.as_vec2());
        rank(other)
            .partial_cmp(&rank(self))
            .unwrap_or(Ordering::Equal)
    }
}

impl PartialOrd for Stretch {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Stretch {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Stretch {}
