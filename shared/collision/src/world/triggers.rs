//! Shapes that stop nothing, but notice what comes and goes.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::mem;

use glam::DVec2;

use super::body::Body;
use crate::{Id, Layers, Shape, World};

/// Something has come into a trigger, or gone out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TriggerEvent {
    /// The two have begun to overlap.
    Entered {
        /// The trigger.
        trigger: Id,
        /// The shape or the tile map that came in.
        other: Id,
    },
    /// The two no longer overlap, or one has been removed.
    Left {
        /// The trigger.
        trigger: Id,
        /// The shape or the tile map that went out.
        other: Id,
    },
}

/// What is known about the triggers. Each pair is a trigger and another body.
#[derive(Clone, Default)]
pub(super) struct Watch {
    /// The pairs that overlapped when the events were last taken.
    inside: BTreeSet<(Id, Id)>,
    /// The pairs that have met since, in the course of a move.
    passed: BTreeSet<(Id, Id)>,
    /// The slots of the bodies that have changed since, as a list and as a flag for each.
    changed: Vec<u32>,
    is_changed: Vec<bool>,
}

impl Watch {
    pub fn note_change(&mut self, slot: u32) {
        let index = slot as usize;
        self.is_changed
            .resize(self.is_changed.len().max(index + 1), false);
        if !mem::replace(&mut self.is_changed[index], true) {
            self.changed.push(slot);
        }
    }
}

impl World {
    /// Adds a trigger: a shape that stops nothing and that no query finds. It reports the solid shapes on
    /// the layers that it `watches`, through [`Self::trigger_events`]. It can be moved like any shape.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let coin = world.insert_trigger(Circle::new(Vec2::ZERO, 6.0), Layers::bit(1));
    /// assert!(world.shape(coin).is_some());
    /// assert!(world.overlapping(&Vec2::ZERO.into(), Layers::ALL).is_empty());
    /// ```
    pub fn insert_trigger(&mut self, shape: impl Into<Shape>, watches: Layers) -> Id {
        let mut body = Body::new(shape.into(), watches);
        body.is_trigger = true;
        self.add(body)
    }

    /// What has entered or left a trigger since this was last called, by the age of the trigger and then of
    /// the other. Something that went right through in a move has both entered and left.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let trigger = world.insert_trigger(Circle::new(Vec2::new(50.0, 0.0), 6.0), Layers::bit(1));
    /// let other = world.insert(Circle::new(Vec2::ZERO, 8.0), Layers::bit(1));
    ///
    /// world.move_and_slide(other, Vec2::new(45.0, 0.0), Layers::ALL);
    /// assert_eq!(world.trigger_events(), [TriggerEvent::Entered { trigger, other }]);
    /// assert_eq!(world.trigger_events(), []);
    /// ```
    pub fn trigger_events(&mut self) -> Vec<TriggerEvent> {
        let Watch {
            inside: before,
            passed,
            changed,
            mut is_changed,
        } = mem::take(&mut self.watch);
        let is_as_it_was =
            |id: Id| self.body(id).is_some() && is_changed.get(id.slot as usize) != Some(&true);
        let mut inside = before.clone();
        inside.retain(|&(trigger, other)| is_as_it_was(trigger) && is_as_it_was(other));
        for &slot in &changed {
            is_changed[slot as usize] = false;
            let Some(body) = self.in_slot(slot) else {
                continue;
            };
            self.partners(body, body.shape.bounds(), |trigger, other| {
                if other.overlaps(&trigger.shape) {
                    inside.insert((trigger.id, other.id));
                }
            });
        }

        let mut events = Vec::new();
        for &pair @ (trigger, other) in (&(&before ^ &inside) | &passed).iter() {
            if !before.contains(&pair) {
                events.push(TriggerEvent::Entered { trigger, other });
            }
            if !inside.contains(&pair) {
                events.push(TriggerEvent::Left { trigger, other });
            }
        }
        (self.watch.inside, self.watch.is_changed) = (inside, is_changed);
        events
    }

    /// Notes what a body meets as it goes from where it is through each of these offsets.
    pub(super) fn note_passes(&mut self, id: Id, path: &[DVec2]) {
        let mut passed = mem::take(&mut self.watch.passed);
        let mut from = DVec2::ZERO;
        for (&to, body) in path.iter().zip(
            self.body(id)
                .filter(|body| body.tiles.is_none())
                .iter()
                .cycle(),
        ) {
            let (shape, motion) = (body.shape.moved(from.as_vec2()), (to - from).as_vec2());
            let area = shape.bounds().union(shape.bounds().moved(motion));
            self.partners(body, area, |trigger, other| {
                let partner = if body.is_trigger { other } else { trigger };
                // Only touching does not count, so it must go on a little way from a hit.
                partner.sweep_each(&shape, motion, area, |hit, _| {
                    if (1.0 - hit.time) * motion.dot(hit.normal) < -0.02 {
                        passed.insert((trigger.id, other.id));
                    }
                });
            });
            from = to;
        }
        self.watch.passed = passed;
    }

    /// Visits the pairs, each a trigger and what it watches, that `body` could be one of within `area`.
    fn partners<'a>(
        &'a self,
        body: &'a Body,
        area: crate::Rect,
        mut visit: impl FnMut(&'a Body, &'a Body),
    ) {
        let tree = if body.is_trigger {
            &self.solids
        } else {
            &self.triggers
        };
        tree.search(area, body.layers, |slot| match self.in_slot(slot) {
            Some(other) if body.is_trigger => visit(body, other),
            Some(trigger) => visit(trigger, body),
            None => {}
        });
    }
}
