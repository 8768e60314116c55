//! Gets a mover out of what it starts in.

use alloc::vec::Vec;

use glam::DVec2;

use super::Mover;
use super::moved::note;
use super::nearby::Obstacle;
use super::skin::{SKIN, TINY};
use crate::concave::{Exits, blocks};
use crate::convex::Difference;

/// A way out leaves this much of the skin. Settling then gives it the rest.
const CLEARANCE: f64 = SKIN / 2.0;

/// The search for the shortest way out gives up after this many obstacles.
const MOST_OBSTACLES: usize = 300;

/// Nor does a mover climb out through more than this many.
const MOST_HOPS: usize = 20_000;

impl<'a> Mover<'a> {
    #[inline]
    pub(super) fn escape(&mut self) {
        let traps = self.overlaps(DVec2::ZERO, 0.0);
        if !traps.is_empty() {
            let push = self.nearby_exit(&traps).or_else(|| self.any_exit(&traps));
            let push = push.unwrap_or_else(|| self.exit_above());
            self.take_exit(&traps, push);
        }
    }

    pub(super) fn take_exit(&mut self, traps: &[(Difference, Obstacle)], push: DVec2) {
        for (_, obstacle) in traps {
            note(
                &mut self.bumps,
                obstacle.bump(push.normalize_or(DVec2::NEG_Y)),
            );
        }
        self.shift(push);
        self.settle();
    }

    /// What the core would overlap after a `push`, if it were thicker by `clearance`.
    #[inline]
    pub(super) fn overlaps(
        &mut self,
        push: DVec2,
        clearance: f64,
    ) -> Vec<(Difference<'a>, Obstacle<'a>)> {
        let (at, mut found) = (self.at, Vec::new());
        self.nearby
            .each_pair([at + push; 2], clearance, |difference, obstacle| {
                let mut difference = difference.moved(at);
                difference.a.radius += clearance;
                if !obstacle.is_one_way && blocks(&difference, push, TINY) {
                    found.push((difference, *obstacle));
                }
            });
        found
    }

    fn blocker(&mut self, push: DVec2) -> Option<Difference<'a>> {
        self.overlaps(push, CLEARANCE).first().map(|found| found.0)
    }

    /// The shortest way out that goes through nothing else. A shorter one might be through a thin wall.
    #[cold]
    pub(super) fn nearby_exit(&mut self, traps: &[(Difference, Obstacle)]) -> Option<DVec2> {
        let mut exits = exits_of(traps)?;
        let mut looks = 0;
        loop {
            let push = exits.next(false, |push| {
                looks += 1;
                self.blocker(push).filter(|_| looks <= MOST_OBSTACLES)
            })?;
            if looks > MOST_OBSTACLES {
                return None;
            }
            let (at, mut is_barred) = (self.at, false);
            self.nearby
                .each_pair([at, at + push], 0.0, |difference, obstacle| {
                    let entry = difference.moved(at).entry(push, 1.0);
                    is_barred |=
                        !obstacle.is_one_way && entry.is_some_and(|entry| entry.time >= 0.0);
                });
            if !is_barred {
                return Some(push);
            }
        }
    }

    /// The shortest way out of all.
    #[cold]
    fn any_exit(&mut self, traps: &[(Difference, Obstacle)]) -> Option<DVec2> {
        let mut looks = 0;
        let push = exits_of(traps)?.next(true, |push| {
            looks += 1;
            self.blocker(push).filter(|_| looks <= MOST_OBSTACLES)
        });
        push.filter(|_| looks <= MOST_OBSTACLES)
    }

    /// The first free place straight up, for a mover that is buried deep.
    #[cold]
    fn exit_above(&mut self) -> DVec2 {
        let mut push = DVec2::ZERO;
        for _ in 0..MOST_HOPS {
            let top = |(difference, _): (Difference, _)| {
                Some(difference.entry(DVec2::Y, f64::INFINITY)?.time)
            };
            match self
                .overlaps(push, CLEARANCE)
                .into_iter()
                .filter_map(top)
                .reduce(f64::min)
            {
                Some(top) => push.y = top,
                None => break,
            }
        }
        push
    }
}

fn exits_of(traps: &[(Difference, Obstacle)]) -> Option<Exits> {
    let mut exits = (traps.len() <= MOST_OBSTACLES).then(|| Exits::new(TINY))?;
    for &(mut difference, _) in traps {
        difference.a.radius += CLEARANCE;
        exits.add(&difference);
    }
    Some(exits)
}
