//! The ways to move a body. `mover/` finds where it ends up, and this puts it there.

use alloc::vec::Vec;

use glam::DVec2;

use super::mover::{Mover, Outcome};
use crate::{Id, Layers, Moved, Vec2, Walker, World};

impl World {
    /// Moves a shape by `motion`. Where it runs into something on `layers`, it slides along that with what is
    /// left of the motion. However fast it goes, it passes through nothing. If it starts inside something,
    /// it is pushed out first. A motion that is not finite counts as none.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let floor = world.insert(Rect::new(0.0, 100.0, 640.0, 16.0), Layers::ALL);
    /// let hero = world.insert(Rect::new(10.0, 80.0, 16.0, 16.0), Layers::ALL);
    ///
    /// let moved = world.move_and_slide(hero, Vec2::new(3.0, 10.0), Layers::ALL);
    /// assert_eq!(moved.offset, Vec2::new(3.0, 4.0));
    /// assert!(moved.on_floor && moved.bumps[0].id == floor);
    /// ```
    pub fn move_and_slide(&mut self, id: Id, motion: Vec2, layers: Layers) -> Moved {
        let Some(body) = self.body_mut(id).filter(|body| body.tiles.is_none()) else {
            return Moved::default();
        };
        body.hits = layers;
        body.travel();
        let motion = finite(motion);
        let outcome = Mover::new(self, id, motion).map(|mover| mover.go(motion));
        outcome.map_or_else(Moved::default, |outcome| self.apply(id, outcome))
    }

    /// Makes a shape walk when it moves, as in a platformer, or with `None`, makes it only slide again.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// world.insert(Rect::new(0.0, 100.0, 640.0, 16.0), Layers::ALL);
    /// world.insert(Rect::new(30.0, 96.0, 100.0, 4.0), Layers::ALL);
    /// let hero = world.insert(Rect::new(10.0, 84.0, 16.0, 16.0), Layers::ALL);
    /// world.set_walker(hero, Walker::default().with_step(4.0));
    ///
    /// // It steps up the kerb.
    /// let moved = world.move_and_slide(hero, Vec2::new(10.0, 1.0), Layers::ALL);
    /// assert_eq!(moved.offset, Vec2::new(10.0, -4.0));
    /// ```
    pub fn set_walker(&mut self, id: Id, walker: impl Into<Option<Walker>>) {
        if let Some(body) = self.body_mut(id) {
            body.walker = walker.into();
        }
    }

    /// Makes a shape or a tile map one-way: movers land on its top, but pass through from below and from the
    /// side. To drop through, leave its layer out of a move.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let shelf = world.insert(Rect::new(0.0, 50.0, 100.0, 4.0), Layers::ALL);
    /// world.set_one_way(shelf, true);
    /// let hero = world.insert(Rect::new(10.0, 80.0, 16.0, 16.0), Layers::ALL);
    ///
    /// assert_eq!(world.move_and_slide(hero, Vec2::new(0.0, -60.0), Layers::ALL).offset.y, -60.0);
    /// assert_eq!(world.move_and_slide(hero, Vec2::new(0.0, 60.0), Layers::ALL).offset.y, 14.0);
    /// ```
    pub fn set_one_way(&mut self, id: Id, is_one_way: bool) {
        if let Some(body) = self.body_mut(id) {
            body.is_one_way = is_one_way;
        }
    }

    /// Moves a shape or a tile map by exactly `motion`, as a lift or a door does. It carries the walkers that
    /// stand on it, and pushes the movers that are in its way. It gives how each of those moved, oldest first.
    ///
    /// A mover is a shape whose last [`Self::move_and_slide`] could hit the platform. It still stops at
    /// everything else that it could hit then, and so may be [`crushed`](Moved::crushed).
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let lift = world.insert(Rect::new(0.0, 100.0, 60.0, 8.0), Layers::ALL);
    /// let hero = world.insert(Rect::new(10.0, 84.0, 16.0, 16.0), Layers::ALL);
    /// world.set_walker(hero, Walker::default());
    /// world.move_and_slide(hero, Vec2::Y, Layers::ALL);
    ///
    /// let carried = world.move_platform(lift, Vec2::new(2.0, 5.0));
    /// assert_eq!((carried[0].0, carried[0].1.offset), (hero, Vec2::new(2.0, 5.0)));
    /// ```
    pub fn move_platform(&mut self, id: Id, motion: Vec2) -> Vec<(Id, Moved)> {
        let motion = finite(motion);
        let mut passengers = self.passengers(id, motion);
        // Those in front go first, to make room for those behind.
        passengers.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        let mut moves: Vec<(Id, Moved)> = Vec::new();
        for (_, passenger, share) in passengers {
            let outcome =
                Mover::new(self, passenger, motion).map(|mover| mover.ride(id, motion * share));
            moves.extend(outcome.map(|outcome| (passenger, self.apply(passenger, outcome))));
        }
        if self.body(id).is_some() {
            self.apply(id, Outcome::straight(motion));
        }
        for (passenger, moved) in &mut moves {
            let outcome =
                Mover::new(self, *passenger, DVec2::ZERO).map(|mover| mover.squeeze(motion));
            if let Some(outcome) = outcome {
                moved.extend(self.apply(*passenger, outcome));
            }
        }
        moves.sort_unstable_by_key(|moved| moved.0);
        moves
    }

    /// Each mover that a platform's motion will shift: how far in front it is, and its share of the motion.
    fn passengers(&self, platform: Id, motion: DVec2) -> Vec<(f64, Id, f64)> {
        let mut passengers = Vec::new();
        let Some(body) = self.body(platform).filter(|body| !body.is_trigger) else {
            return passengers;
        };
        let bounds = body.shape.bounds();
        let area = bounds.union(bounds.moved(motion.as_vec2())).grown(1.0);
        self.near(area, Layers::ALL, |other| {
            let can_hit = other.id != platform && other.hits.meets(body.layers);
            let mover = can_hit
                .then(|| Mover::new(self, other.id, motion))
                .flatten();
            if let Some(share) = mover.and_then(|mover| mover.share_of(platform, motion)) {
                passengers.push((
                    other.shape.bounds().center().as_dvec2().dot(motion),
                    other.id,
                    share,
                ));
            }
        });
        passengers
    }

    #[inline]
    fn apply(&mut self, id: Id, outcome: Outcome) -> Moved {
        if !self.triggers.is_empty() {
            self.note_passes(id, &outcome.path);
        }
        if let Some(body) = self.body_mut(id).filter(|_| outcome.offset != DVec2::ZERO) {
            body.move_by(outcome.offset);
            self.changed(id, outcome.moved.offset);
        }
        outcome.moved
    }
}

fn finite(motion: Vec2) -> DVec2 {
    if motion.is_finite() {
        motion.as_dvec2()
    } else {
        DVec2::ZERO
    }
}
