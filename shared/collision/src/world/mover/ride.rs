//! What a moving platform does to a mover.

use glam::DVec2;

use super::nearby::Among;
use super::slide::along;
use super::{Mover, Outcome};
use crate::Id;

impl Mover<'_> {
    /// How much of a platform's motion is passed on: all of it to a walker that stands on it, and to a mover in
    /// its way, what is left once they meet.
    pub fn share_of(mut self, platform: Id, motion: DVec2) -> Option<f64> {
        if self.walker.is_some() {
            let mut surfaces = self.surfaces();
            surfaces.retain(|surface| surface.is_touched() && surface.bump.id == platform);
            if self.footing(&surfaces).is_some() {
                return Some(1.0);
            }
        }
        self.nearby.among = Among::Only(platform);
        self.cast(-motion).map(|(time, ..)| 1.0 - time)
    }

    /// Goes along with a platform that has not moved yet.
    pub fn ride(mut self, platform: Id, motion: DVec2) -> Outcome {
        self.nearby.among = Among::AllBut(platform);
        self.slide(motion, |_, normal| along(motion, normal));
        self.outcome(Default::default())
    }

    /// Once the platform has made its `motion`, a mover that could not keep ahead of it slips aside if it
    /// can. If it cannot, it is crushed.
    pub fn squeeze(mut self, motion: DVec2) -> Outcome {
        let traps = self.overlaps(DVec2::ZERO, 0.0);
        let is_slight = |push: &DVec2| {
            push.length() <= 2.0 * motion.length() && push.dot(motion) > -0.01 * motion.length()
        };
        let push = (!traps.is_empty()).then(|| self.nearby_exit(&traps).filter(is_slight));
        if let Some(Some(push)) = push {
            self.take_exit(&traps, push);
        }
        let mut outcome = self.finish(DVec2::ZERO);
        outcome.moved.crushed = push == Some(None);
        outcome
    }
}
