//! Go until something is in the way, turn to run along it, and go on.

use alloc::vec::Vec;

use glam::DVec2;

use super::Mover;
use super::moved::note;
use super::nearby::Obstacle;
use super::skin::{LEVEL, SKIN, TINY};
use crate::Bump;
use crate::contact::rank;
use crate::convex::{Difference, Entry};
use crate::world::queries::stages;

/// A move ends after this many turns.
const MOST_LEGS: usize = 32;

/// A cast looks this far past the end of its motion. The skin meets a wall before the core does, and long
/// before if it comes in at a shallow angle.
const LOOK_AHEAD: f64 = 16.0 * SKIN;

/// Where the core, on its way, would first touch something.
#[derive(Clone, Copy)]
struct Strike<'a> {
    entry: Entry,
    difference: Difference<'a>,
    bump: Bump,
}

/// What is left of `wish` along a surface.
#[inline]
pub fn along(wish: DVec2, normal: DVec2) -> DVec2 {
    wish - normal * wish.dot(normal).min(0.0)
}

impl<'a> Mover<'a> {
    /// Moves by `wish`. At each surface, `turn` says what the whole of that becomes. It is always the first
    /// wish that is turned, and never the last leg, so a mover cannot be sent back the way that it came.
    ///
    /// It gives the share of the motion that was left when the mover could go no further.
    #[inline]
    pub(super) fn slide(
        &mut self,
        wish: DVec2,
        mut turn: impl FnMut(&mut Self, DVec2) -> DVec2,
    ) -> f64 {
        let (mut way, mut left) = (wish, 1.0);
        let mut last_normal = DVec2::ZERO;
        for _ in 0..MOST_LEGS {
            let leg = way * left;
            if leg.length_squared() < TINY * TINY {
                break;
            }
            let Some((time, normal)) = self.advance(leg) else {
                return 0.0;
            };
            left *= 1.0 - time;
            way = turn(self, normal);
            // In a wedge, the way along each side leads into the other.
            let is_at_last_surface = (leg * time).length_squared() < SKIN * SKIN;
            if is_at_last_surface && way.dot(last_normal) < -TINY * TINY {
                break;
            }
            last_normal = normal;
        }
        left
    }

    /// Goes straight, as far as it can. If it is stopped, it gives when, and the surface's normal.
    #[inline]
    pub(super) fn advance(&mut self, motion: DVec2) -> Option<(f64, DVec2)> {
        let stop = self.cast(motion);
        self.shift(motion * stop.map_or(1.0, |stop| stop.0));
        self.stopped_by = stop.map(|stop| stop.1);
        let (time, normal, bump) = stop?;
        note(&mut self.bumps, bump);
        Some((time, normal))
    }

    /// When `motion` would bring the core to one skin from a surface, and that surface's normal.
    pub(super) fn cast(&mut self, motion: DVec2) -> Option<(f64, DVec2, Bump)> {
        let length = motion.length();
        let (unit, far) = (motion / length, length + LOOK_AHEAD);
        let mut stages = stages(far).take_while(|_| length > 0.0);
        let mut strike = stages.find_map(|[from, to]| self.strike(unit, from * far, to * far))?;
        if is_at_a_corner(&strike, unit) {
            strike = self.surface_by(&strike, unit).unwrap_or(strike);
        }
        let Entry {
            time: distance,
            normal,
        } = strike.entry;
        let time = (distance + SKIN / unit.dot(normal)).max(0.0) / length;
        (time < 1.0).then_some((time, normal, strike.bump))
    }

    /// The first thing that the core touches along `unit`, between two distances.
    #[inline]
    fn strike(&mut self, unit: DVec2, from: f64, to: f64) -> Option<Strike<'a>> {
        let (at, feet) = (self.at, self.feet());
        let (mut first, mut limit) = (None::<Strike>, to);
        self.nearby.each_pair(
            [at + unit * from, at + unit * to],
            0.0,
            |difference, obstacle| {
                let difference = difference.moved(at);
                let Some(mut entry) = difference.entry(unit, limit) else {
                    return;
                };
                let cut = || {
                    difference
                        .reach(unit.perp())
                        .min(difference.reach(-unit.perp()))
                };
                if (first.is_some() && entry.time == limit) || cut() <= TINY {
                    return;
                }
                if entry.time < 0.0 {
                    // The way in is behind it. If it is inside after all, it may leave but not go deeper.
                    let gap = (difference.reach(unit) > TINY).then(|| difference.gap());
                    let is_inside =
                        |width: f64| width < TINY && (width > -LEVEL || !obstacle.is_one_way);
                    match gap.filter(|gap| is_inside(gap.width)) {
                        Some(gap) => {
                            entry = Entry {
                                time: 0.0,
                                normal: gap.normal,
                            }
                        }
                        None => return,
                    }
                }
                if unit.dot(entry.normal) < -TINY / 1000.0 && obstacle.stops(feet, entry.normal) {
                    let bump = obstacle.bump(entry.normal);
                    (first, limit) = (
                        Some(Strike {
                            entry,
                            difference,
                            bump,
                        }),
                        entry.time,
                    );
                }
            },
        );
        first
    }

    /// A sharp corner has no normal worth having. It may stop the mover dead, or belong to the hidden side of
    /// the next box in a floor. So this casts again a little to each side. Of the surfaces that it finds,
    /// it picks one that nothing sticks out of, and then the one that is least in the way.
    #[cold]
    fn surface_by(&mut self, corner: &Strike<'a>, unit: DVec2) -> Option<Strike<'a>> {
        let (at, feet, place) = (self.at, self.feet(), unit * corner.entry.time);
        let mut near = Vec::new();
        self.nearby
            .each_pair([at + place; 2], LEVEL, |difference, obstacle| {
                near.push((difference.moved(at), *obstacle));
            });
        let strike = |(difference, obstacle): &(Difference<'a>, Obstacle), aside: f64| {
            let normal = difference
                .moved(unit.perp() * aside)
                .entry(unit, f64::INFINITY)?
                .normal;
            let height = difference.reach(normal);
            let is_behind = |other: &Difference| other.reach(normal) <= height + LEVEL;
            let is_here = height <= TINY
                && height - place.dot(normal) <= 2.0 * LEVEL
                && is_behind(&corner.difference);
            let sticking_out = near.iter().filter(|other| !is_behind(&other.0)).count();
            let entry = Entry {
                time: height / unit.dot(normal),
                normal,
            };
            let strike = Strike {
                entry,
                difference: *difference,
                bump: obstacle.bump(normal),
            };
            let order = (
                sticking_out,
                rank(-unit.dot(normal) as f32, normal.as_vec2()),
            );
            (is_here && unit.dot(normal) < -TINY && obstacle.stops(feet, normal))
                .then_some((order, strike))
        };
        let strikes = near
            .iter()
            .flat_map(|pair| [strike(pair, SKIN / 2.0), strike(pair, -SKIN / 2.0)]);
        let best = strikes
            .flatten()
            .reduce(|best, next| if next.0 < best.0 { next } else { best });
        best.map(|best| best.1)
    }

    /// The height of the lowest point of the core.
    #[inline]
    pub(super) fn feet(&self) -> f64 {
        f64::from(self.nearby.core.bounds().bottom()) + self.at.y
    }
}

/// Whether a strike is at one end of a straight side. A well rounded corner has no ends.
#[inline]
fn is_at_a_corner(strike: &Strike, unit: DVec2) -> bool {
    let (Entry { time, normal }, difference) = (strike.entry, &strike.difference);
    let is_near_end = |aside: f64| {
        let end = difference.support(normal + normal.perp() * aside);
        end.distance_squared(unit * time) < SKIN * SKIN
    };
    difference.radius() < SKIN && (is_near_end(TINY) || is_near_end(-TINY))
}
