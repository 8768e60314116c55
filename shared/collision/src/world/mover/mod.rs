//! Finds where a shape ends up when it moves through a world. It changes nothing in the world itself.
//!
//! A move has three steps: get out of whatever it starts in (`escape.rs`), go (`slide.rs`, or `walk.rs`), and
//! settle against what it ends on (`surfaces.rs`). All of them move the shape's core, which `skin.rs` explains.

mod escape;
mod moved;
mod nearby;
mod ride;
mod skin;
mod slide;
mod surfaces;
mod walk;

use alloc::vec::Vec;

use glam::DVec2;

pub use moved::{Bump, Moved};
pub(super) use skin::core_of;
pub use walk::Walker;

use super::queries::FIRST_STAGE;
use crate::{Id, World};
use nearby::Nearby;
use skin::TINY;

/// One shape, in the middle of one move.
pub(super) struct Mover<'a> {
    nearby: Nearby<'a>,
    walker: Option<Walker>,
    /// The offset of its core before the move, and now.
    start: DVec2,
    at: DVec2,
    /// The normal of the surface that has brought it to a stop here, if one has.
    stopped_by: Option<DVec2>,
    bumps: Vec<Bump>,
    /// Each place where it has turned, from the start. It is kept only if there are triggers to pass.
    path: Option<Vec<DVec2>>,
}

/// A move that has been worked out.
pub(super) struct Outcome {
    pub moved: Moved,
    /// The offset, with all its digits.
    pub offset: DVec2,
    pub path: Vec<DVec2>,
}

impl Outcome {
    pub fn straight(offset: DVec2) -> Self {
        let moved = Moved {
            offset: offset.as_vec2(),
            ..Moved::default()
        };
        Self {
            moved,
            offset,
            path: Vec::from([offset]),
        }
    }
}

impl<'a> Mover<'a> {
    /// It is `None` for a shape that cannot move, because it is endless or holds a NaN.
    #[inline]
    pub fn new(world: &'a World, id: Id, motion: DVec2) -> Option<Self> {
        let body = world.body(id)?;
        let travel = body.travel.as_ref()?;
        let core = travel
            .core
            .form()
            .filter(|core| core.bounds().size().is_finite())?;
        let step = body.walker.map_or(0.0, Walker::step);
        let reach = motion.length().min(FIRST_STAGE) + step + 0.25;
        Some(Self {
            nearby: Nearby::new(world, body, core, travel.offset, reach),
            walker: body.walker,
            start: travel.offset,
            at: travel.offset,
            stopped_by: None,
            bumps: Vec::new(),
            path: (!world.triggers.is_empty()).then(Vec::new),
        })
    }

    #[inline]
    pub fn go(mut self, motion: DVec2) -> Outcome {
        if self.nearby.is_clear(self.at, motion) {
            self.shift(motion);
            return self.outcome(Moved::default());
        }
        self.escape();
        match self.walker {
            Some(walker) => self.walk(motion, walker),
            None => _ = self.slide(motion, |_, normal| slide::along(motion, normal)),
        }
        self.finish(motion)
    }

    #[inline]
    fn shift(&mut self, by: DVec2) {
        self.at += by;
        if let Some(path) = &mut self.path {
            path.push(self.at - self.start);
        }
    }

    #[inline]
    fn outcome(self, sides: Moved) -> Outcome {
        // A mover that is held still must be exactly still.
        let offset = self.at - self.start;
        let offset = DVec2::select(
            offset.abs().cmplt(DVec2::splat(TINY / 1000.0)),
            DVec2::ZERO,
            offset,
        );
        Outcome {
            moved: Moved {
                offset: offset.as_vec2(),
                bumps: self.bumps,
                ..sides
            },
            offset,
            path: self.path.unwrap_or_default(),
        }
    }
}
