//! The player.

use nearmiss::{Rect, Vec2};

use crate::tuning::{BIRD_SIZE, BIRD_START};

#[derive(Clone)]
pub struct Bird {
    pub position: Vec2,
    /// How far it moves in one frame.
    pub velocity: Vec2,
    /// How far the hitbox lies inside the picture, on every side.
    pub inset: f32,
}

impl Bird {
    pub fn new(inset: f32) -> Self {
        Self {
            position: BIRD_START,
            velocity: Vec2::ZERO,
            inset,
        }
    }

    pub fn picture(&self) -> Rect {
        Rect::from_center(self.position, BIRD_SIZE)
    }

    pub fn stop_at_ceiling(&mut self) {
        let highest = BIRD_SIZE.y / 2.0;
        if self.position.y < highest {
            self.position.y = highest;
            self.velocity.y = 0.0;
        }
    }
}

pub fn hitbox(center: Vec2, size: Vec2, inset: f32) -> Rect {
    Rect::from_center(center, size - 2.0 * inset)
}
