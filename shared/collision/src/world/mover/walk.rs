//! Walking: the rules of a platformer, on top of sliding.

use core::f32::consts::FRAC_PI_4;

use glam::DVec2;
use libm::{cos, sqrt};

use super::Mover;
use super::skin::{LEVEL, SKIN, TINY};
use super::slide::along;
use super::surfaces::{LENIENCE, Surface};
use crate::convex::{Convex, Core};

/// A walker takes no more steps than this in one move.
const MOST_STEPS: usize = 32;

/// How a shape walks, once [`World::set_walker`](crate::World::set_walker) has been called for it.
///
/// A walker stands still on a slope, and keeps its speed across the screen when it goes up or down one. It
/// stays on the ground going down, unless it is moving up, as in a jump. A slope that is too steep is a wall,
/// which it slides down. A moving platform carries it.
///
/// By default its steepest slope is 45°, and it takes no steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    /// The cosine of the steepest slope.
    cosine: f32,
    step: f32,
}

impl Default for Walker {
    fn default() -> Self {
        Self {
            cosine: 1.0,
            step: 0.0,
        }
        .with_steepest_slope(FRAC_PI_4)
    }
}

impl Walker {
    /// The same walker, for whom a floor is anything up to this many radians from level. It is kept between 0
    /// and 1.5, which is 86°.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let goat = Walker::default().with_steepest_slope(70_f32.to_radians());
    /// assert_ne!(goat, Walker::default());
    /// ```
    #[must_use = "this gives a new walker, and leaves the old one as it was"]
    pub fn with_steepest_slope(self, radians: f32) -> Self {
        let radians = if radians > 0.0 { radians.min(1.5) } else { 0.0 };
        Self {
            cosine: cos(f64::from(radians)) as f32,
            ..self
        }
    }

    /// The same walker, who walks up and down steps of this height, without a jump or a fall. It is kept between
    /// 0 and 1,000.
    ///
    /// ```
    /// # use nearmiss::*;
    /// assert_eq!(Walker::default().with_step(-3.0), Walker::default());
    /// ```
    #[must_use = "this gives a new walker, and leaves the old one as it was"]
    pub fn with_step(self, height: f32) -> Self {
        let step = if height > 0.0 {
            height.min(1000.0)
        } else {
            0.0
        };
        Self { step, ..self }
    }

    #[inline]
    pub(super) fn step(self) -> f64 {
        f64::from(self.step)
    }

    /// How far up a floor's normal points, at the least.
    #[inline]
    pub(super) fn least_upright(self) -> f64 {
        f64::from(self.cosine) - LENIENCE
    }

    /// How far the steepest floor drops, for each pixel across.
    fn gradient(self) -> f64 {
        sqrt(1.0 - self.least_upright() * self.least_upright()) / self.least_upright()
    }
}

impl<'a> Mover<'a> {
    pub(super) fn walk(&mut self, motion: DVec2, walker: Walker) {
        let upright = DVec2::new(0.0, motion.y);
        if motion.y < 0.0 {
            self.slide(upright, |_, normal| along(upright, normal));
            self.cross(motion.x);
            return;
        }
        let (height, was_standing) = (self.at.y, self.stand().is_some());
        let mut left = self.cross(motion.x);
        for _ in 0..if was_standing && walker.step > 0.0 {
            MOST_STEPS
        } else {
            0
        } {
            let Some(stride) = self.step_up(left, walker.step()) else {
                break;
            };
            left = self.cross(if stride.abs() < left.abs() {
                left - stride
            } else {
                0.0
            });
        }
        self.slide(upright, |mover, normal| {
            let lands = mover.is_floor(normal) || mover.stand().is_some();
            if lands {
                DVec2::ZERO
            } else {
                along(upright, normal)
            }
        });
        if was_standing && !self.stopped_by.is_some_and(|normal| self.is_floor(normal)) {
            let climbed = (height - self.at.y).max(0.0);
            let drop = motion.x.abs() * walker.gradient() + climbed + walker.step() + SKIN;
            self.attempt(|mover| {
                let (_, normal) = mover.advance(DVec2::Y * drop)?;
                (mover.is_floor(normal) || mover.stand().is_some()).then_some(())
            });
        }
    }

    /// Moves `across` the screen, and gives how much of that it could not go.
    fn cross(&mut self, across: f64) -> f64 {
        let wish = DVec2::new(across, 0.0);
        let turn = |mover: &mut Self, normal: DVec2| match normal.y {
            _ if mover.is_floor(normal) => {
                DVec2::new(across, (-across * normal.x / normal.y).min(0.0))
            }
            ..0.0 => DVec2::ZERO,
            _ => along(wish, normal),
        };
        across * self.slide(wish, turn)
    }

    /// Goes up, a little way `across`, and down again. It gives how far across, if that ends on a step.
    fn step_up(&mut self, across: f64, step: f64) -> Option<f64> {
        if across.abs() < TINY {
            return None;
        }
        // Round feet take several strides to get over the edge.
        let radius = self
            .nearby
            .core
            .whole()
            .map_or(0.0, |piece| piece.convex.radius);
        let stride = across
            .abs()
            .min(radius / 2.0)
            .max(4.0 * SKIN)
            .copysign(across);
        let (from, highest) = (self.at, self.feet() + SKIN - step - LEVEL);
        self.attempt(|mover| {
            let bumps = mover.bumps.len();
            mover.advance(DVec2::NEG_Y * step);
            mover.advance(DVec2::X * stride);
            mover.bumps.truncate(bumps);
            mover.advance(DVec2::Y * (from.y - mover.at.y + SKIN))?;
            let (footing, gone) = (mover.stand()?, mover.at.x - from.x);
            (gone.abs() > 2.0 * SKIN && footing.gap.point.y >= highest - SKIN).then_some(gone)
        })
    }

    /// Undoes `moves`, unless they give something.
    fn attempt<T>(&mut self, moves: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (at, stopped_by, bumps) = (self.at, self.stopped_by, self.bumps.len());
        let path = self.path.take();
        let (result, end) = (moves(self), self.at);
        (self.at, self.path) = (at, path);
        if result.is_some() {
            self.shift(end - at);
        } else {
            self.stopped_by = stopped_by;
            self.bumps.truncate(bumps);
        }
        result
    }

    /// What it is standing on here.
    fn stand(&mut self) -> Option<Surface<'a>> {
        let mut surfaces = self.surfaces();
        // It stops a skin from the line of a surface. Near a corner, that is further from the corner itself.
        surfaces.retain(|surface| surface.gap.width <= 2.0 * SKIN);
        self.footing(&surfaces)
    }

    /// Which of the surfaces that it touches holds it up: a floor, the edge of a step, or a side of a V.
    pub(super) fn footing(&mut self, touched: &[Surface<'a>]) -> Option<Surface<'a>> {
        let is_one_side_of_a_v = |one: DVec2| {
            let holds = |other: DVec2| {
                one.x * other.x < 0.0 && one.y * other.x.abs() + other.y * one.x.abs() < -LENIENCE
            };
            touched.iter().any(|other| holds(other.gap.normal))
        };
        let upwards = || {
            touched
                .iter()
                .copied()
                .filter(|surface| surface.gap.normal.y < -LENIENCE)
        };
        let floor = upwards().find(|surface| self.is_floor(surface.gap.normal));
        floor.or_else(|| {
            upwards().find(|surface| {
                is_one_side_of_a_v(surface.gap.normal) || self.is_edge_of_step(surface)
            })
        })
    }

    /// Round feet meet the edge of a step at a steep angle, though its top is level. So this feels for the top.
    fn is_edge_of_step(&mut self, surface: &Surface) -> bool {
        let (point, step) = (surface.gap.point, self.walker.map_or(0.0, Walker::step));
        if point.y < self.feet() - step - LEVEL {
            return false;
        }
        let above = point + DVec2::new(-SKIN.copysign(surface.gap.normal.x), -16.0 * SKIN);
        let mut first = (32.0 * SKIN, DVec2::ZERO);
        self.nearby
            .each_pair([self.at; 2], 32.0 * SKIN, |mut difference, _| {
                difference.a = Convex {
                    core: Core::Line(above, above),
                    radius: 0.0,
                };
                match difference.entry(DVec2::Y, first.0) {
                    Some(entry) if entry.time >= 0.0 => first = (entry.time, entry.normal),
                    Some(_) if difference.overlaps() => first = (0.0, DVec2::ZERO),
                    _ => {}
                }
            });
        self.is_floor(first.1)
    }
}
