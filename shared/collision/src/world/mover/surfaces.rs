//! What a mover is up against, once it has stopped.

use alloc::vec::Vec;
use core::f64::consts::FRAC_1_SQRT_2;

use glam::DVec2;

use super::moved::note;
use super::skin::{LEVEL, SKIN, TINY};
use super::{Mover, Outcome};
use crate::convex::{Difference, Gap};
use crate::{Bump, Moved};

/// A mover is never shifted further than this to give its skin room.
const MOST_SETTLING: f64 = 2.0 * SKIN;

/// A slope may be this much steeper than a limit, as a cosine, so that a ramp of exactly 45° is within 45°.
pub const LENIENCE: f64 = 1e-3;

/// The nearest place on something that is close to the core.
#[derive(Clone, Copy)]
pub struct Surface<'a> {
    pub gap: Gap,
    pub bump: Bump,
    difference: Difference<'a>,
}

impl Surface<'_> {
    #[inline]
    pub fn is_touched(&self) -> bool {
        self.gap.width <= SKIN + LEVEL
    }
}

impl<'a> Mover<'a> {
    /// All that is within a few skins, nearest first.
    pub(super) fn surfaces(&mut self) -> Vec<Surface<'a>> {
        let (at, feet, mut surfaces) = (self.at, self.feet(), Vec::<Surface>::new());
        self.nearby
            .each_pair([at; 2], SKIN + MOST_SETTLING, |difference, obstacle| {
                let difference = difference.moved(at);
                let gap = difference.gap();
                let is_passing = obstacle.is_one_way && gap.width < -LEVEL;
                if gap.width <= SKIN + MOST_SETTLING
                    && !is_passing
                    && obstacle.stops(feet, gap.normal)
                {
                    let place = surfaces.partition_point(|nearer| nearer.gap.width <= gap.width);
                    surfaces.insert(
                        place,
                        Surface {
                            gap,
                            bump: obstacle.bump(gap.normal),
                            difference,
                        },
                    );
                }
            });
        // The corner of the next tile along is part of the same floor, and has the floor's normal.
        for next in 1..surfaces.len() {
            let difference = surfaces[next].difference;
            let is_over =
                |nearer: &&Surface| difference.reach(nearer.gap.normal) <= LEVEL - nearer.gap.width;
            if let Some(&nearer) = surfaces[..next].iter().find(is_over) {
                (surfaces[next].gap.normal, surfaces[next].bump.normal) =
                    (nearer.gap.normal, nearer.bump.normal);
            }
        }
        surfaces
    }

    /// If its skin is squashed, and there is room close by, the mover shifts there. It gives what it then touches.
    #[inline]
    pub(super) fn settle(&mut self) -> Vec<Surface<'a>> {
        let mut surfaces = self.surfaces();
        if surfaces
            .first()
            .is_some_and(|nearest| nearest.gap.width < SKIN - LEVEL)
            && let Some(shift) = room(&surfaces)
        {
            self.shift(shift);
            surfaces
                .iter_mut()
                .for_each(|surface| surface.gap.width += shift.dot(surface.gap.normal));
        }
        surfaces.retain(Surface::is_touched);
        surfaces
    }

    /// Ends a move whose wish was `motion`.
    #[inline]
    pub(super) fn finish(mut self, motion: DVec2) -> Outcome {
        let surfaces = self.settle();
        let (mut sides, noise) = (Moved::default(), motion.abs().max_element() * TINY);
        for surface in surfaces
            .iter()
            .filter(|surface| motion.dot(surface.gap.normal) < -noise)
        {
            note(&mut self.bumps, surface.bump);
        }
        let normals = surfaces
            .iter()
            .map(|surface| surface.gap.normal)
            .chain(self.stopped_by);
        for normal in normals.filter(|&normal| motion.dot(normal) <= noise) {
            let side = if self.is_floor(normal) {
                &mut sides.on_floor
            } else if normal.y >= FRAC_1_SQRT_2 - LENIENCE {
                &mut sides.on_ceiling
            } else {
                &mut sides.on_wall
            };
            *side = true;
        }
        // A walker that goes down a slope wishes to leave it, and is kept on it.
        if self.walker.is_some() && motion.y >= 0.0 {
            sides.on_floor |= self.stopped_by.is_some_and(|normal| self.is_floor(normal));
            if let Some(footing) = self.footing(&surfaces) {
                sides.on_floor = true;
                note(&mut self.bumps, footing.bump);
            }
        }
        self.outcome(sides)
    }

    #[inline]
    pub(super) fn is_floor(&self, normal: DVec2) -> bool {
        -normal.y
            >= self
                .walker
                .map_or(FRAC_1_SQRT_2 - LENIENCE, |walker| walker.least_upright())
    }
}

/// The shortest shift that leaves a whole skin to every surface. It ends a skin from one of them, or from two.
#[cold]
fn room(surfaces: &[Surface]) -> Option<DVec2> {
    let needs = || {
        surfaces
            .iter()
            .map(|surface| (surface.gap.normal, SKIN - surface.gap.width))
    };
    let from_one = needs().map(|(normal, need)| normal * need);
    let from_two = needs().flat_map(|(normal, need)| {
        needs().map(move |(other, more)| {
            (normal.perp() * more - other.perp() * need) / normal.perp_dot(other)
        })
    });
    let is_enough = |shift: &DVec2| {
        shift.length() <= MOST_SETTLING
            && needs().all(|(normal, need)| shift.dot(normal) >= need - TINY)
    };
    (from_one.chain(from_two).filter(is_enough))
        .min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
}
