//! The tests that serve any two convex shapes.
//!
//! They ask a shape just one thing: which of its corners is furthest in some direction? From that
//! comes the *Minkowski difference* of two shapes, which is every move of the first that makes it meet
//! the second. Each question about the two becomes a question about the difference and the origin:
//!
//! | about the shapes | about the difference | file |
//! |---|---|---|
//! | How far apart are they? | How far outside is the origin? | `gjk.rs` |
//! | How deep do they overlap? | How far inside is the origin? | `epa.rs` |
//! | When does one hit the other? | Where does a ray from the origin enter? | `cast.rs` |
//!
//! A round shape is a point or a line with a radius, and the radius is added last. So each search is
//! over a few corners, and ends on the exact answer. The numbers are `f64`, which has room for the
//! product of two `f32`s.

mod cast;
mod epa;
mod gjk;

use glam::DVec2;

pub(crate) use cast::Entry;
pub(crate) use gjk::Gap;

use crate::{Capsule, Rect, Vec2};

/// A convex shape, without its radius.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Core<'a> {
    /// Its two ends, which are the same for a point.
    Line(DVec2, DVec2),
    /// Its top left and bottom right corners.
    Box(DVec2, DVec2),
    Corners(&'a [Vec2]),
}

/// Every point that is within `radius` of `core`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Convex<'a> {
    pub core: Core<'a>,
    pub radius: f64,
}

impl Core<'_> {
    /// Some point near the middle.
    #[inline]
    fn middle(&self) -> DVec2 {
        match *self {
            Self::Line(a, b) | Self::Box(a, b) => a.midpoint(b),
            Self::Corners(corners) => corners[0].midpoint(corners[corners.len() / 2]).as_dvec2(),
        }
    }

    /// The corner that is furthest in `direction`, which is called the support point.
    #[inline(always)]
    pub fn support(&self, direction: DVec2) -> DVec2 {
        match *self {
            Self::Line(a, b) => pick((b - a).dot(direction) > 0.0, b, a),
            Self::Box(least, most) => DVec2::select(direction.cmpgt(DVec2::ZERO), most, least),
            Self::Corners(corners) => {
                let (mut best, mut furthest) = (0, f64::NEG_INFINITY);
                for (index, corner) in corners.iter().enumerate() {
                    let reach = corner.as_dvec2().dot(direction);
                    best = pick(reach > furthest, index, best);
                    furthest = pick(reach > furthest, reach, furthest);
                }
                corners[best].as_dvec2()
            }
        }
    }
}

/// An `if` for a condition that the processor cannot guess.
pub(crate) use core::hint::select_unpredictable as pick;

impl From<Capsule> for Convex<'_> {
    #[inline]
    fn from(capsule: Capsule) -> Self {
        let spine = capsule.spine();
        Self {
            core: Core::Line(spine.start().as_dvec2(), spine.end().as_dvec2()),
            radius: f64::from(capsule.radius()),
        }
    }
}

impl From<Rect> for Convex<'_> {
    /// An endless side stops a long way off, where an `f64` still has digits to spare.
    #[inline]
    fn from(rect: Rect) -> Self {
        let finite =
            |corner: Vec2| Vec2::select(corner.is_finite_mask(), corner, corner.signum() * 1e9);
        let (least, most) = (finite(rect.top_left()), finite(rect.bottom_right()));
        Self {
            core: Core::Box(least.as_dvec2(), most.as_dvec2()),
            radius: 0.0,
        }
    }
}

impl<'a> From<&'a [Vec2]> for Convex<'a> {
    #[inline]
    fn from(corners: &'a [Vec2]) -> Self {
        Self {
            core: Core::Corners(corners),
            radius: 0.0,
        }
    }
}

/// Every point of `b` minus every point of `a`, once `a` has moved by `offset`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Difference<'a> {
    pub a: Convex<'a>,
    pub b: Convex<'a>,
    pub offset: DVec2,
}

impl<'a> Difference<'a> {
    #[inline]
    pub fn new(a: impl Into<Convex<'a>>, b: impl Into<Convex<'a>>) -> Self {
        Self {
            a: a.into(),
            b: b.into(),
            offset: DVec2::ZERO,
        }
    }

    /// The same, with the first shape further on by `offset`.
    #[inline]
    pub fn moved(self, offset: DVec2) -> Self {
        Self {
            offset: self.offset + offset,
            ..self
        }
    }

    #[inline]
    pub fn radius(&self) -> f64 {
        self.a.radius + self.b.radius
    }

    /// The corner that is furthest in `direction`, leaving out the radius.
    #[inline]
    pub fn support(&self, direction: DVec2) -> DVec2 {
        self.b.core.support(direction) - self.a.core.support(-direction) - self.offset
    }

    /// How far the difference reaches from the origin along `unit`, with its radius.
    #[inline]
    pub fn reach(&self, unit: DVec2) -> f64 {
        self.support(unit).dot(unit) + self.radius()
    }
}
