//! Rapier's character controller, among scenery that stays still.

use nearmiss::{Shape, Vec2};
use nearmiss_peers::{Piece, theirs, vector};
use rapier2d::control::{CharacterLength, KinematicCharacterController};
use rapier2d::prelude::*;

/// Its movers are not in its world, so it never pays for bringing its tree up to date.
pub struct Rapier {
    world: PhysicsWorld,
    controller: KinematicCharacterController,
    pub movers: Vec<Piece>,
}

impl Rapier {
    /// It has Rapier's defaults for a platformer. Seen from above, no slope is special.
    pub fn new(
        walls: impl IntoIterator<Item = Piece>,
        movers: &[Shape],
        is_platformer: bool,
    ) -> Self {
        let mut world = PhysicsWorld::new();
        for (pose, shape) in walls {
            world.insert_collider(ColliderBuilder::new(shape).position(pose), None);
        }
        world.step();
        let mut controller = KinematicCharacterController {
            up: -Vector::Y,
            ..Default::default()
        };
        if !is_platformer {
            controller.snap_to_ground = None;
            controller.max_slope_climb_angle = std::f32::consts::PI;
            controller.min_slope_slide_angle = 0.0;
        }
        // Its default is a share of the mover's height, which for a point is nothing.
        controller.offset = CharacterLength::Absolute(0.15);
        Self {
            world,
            controller,
            movers: movers.iter().map(theirs).collect(),
        }
    }

    /// Moves one of the movers, and gives how far it went.
    pub fn go(&mut self, index: usize, wish: Vec2) -> Vec2 {
        let (pose, shape) = &mut self.movers[index];
        let queries = self.world.query_pipeline();
        let moved =
            self.controller
                .move_shape(1.0 / 60.0, &queries, &**shape, pose, vector(wish), |_| {});
        pose.translation += moved.translation;
        Vec2::new(moved.translation.x, moved.translation.y)
    }
}
