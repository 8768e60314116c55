//! What the keys do.

use nearmiss::{Rect, Vec2};

use crate::body::Body;
use crate::grid::cell_at;
use crate::stage::Stage;
use crate::tuning::{
    ATTACK_REACH, ATTACK_TIME, FRICTION, GRAVITY, JUMP_VELOCITY, PLAYER_SIZE, RUN_PUSH,
};

#[derive(Clone, Copy)]
pub struct Controls {
    pub left: bool,
    pub right: bool,
    pub jump: bool,
    pub attack: bool,
}

#[derive(Clone)]
pub struct Player {
    pub body: Body,
    pub faces_left: bool,
    /// How many frames of the attack are left, counting this one.
    pub attack_timer: u32,
}

impl Player {
    pub fn at_start(stage: &Stage) -> Self {
        let mut body = Body::in_cell(stage.level.start, PLAYER_SIZE);
        body.grounded = stage.is_solid(cell_at(body.position + body.size));
        Self {
            body,
            faces_left: false,
            attack_timer: 0,
        }
    }

    // ANCHOR: steer
    pub fn steer(&mut self, controls: Controls) {
        let body = &mut self.body;
        if controls.left != controls.right {
            self.faces_left = controls.left;
            body.velocity.x = if controls.left { -RUN_PUSH } else { RUN_PUSH };
        }
        body.velocity.x *= FRICTION;

        if controls.jump && body.grounded {
            body.velocity.y = JUMP_VELOCITY;
        }
        body.velocity.y += GRAVITY;
    }
    // ANCHOR_END: steer

    // ANCHOR: attack
    pub fn time_attack(&mut self, controls: Controls) {
        if controls.attack {
            self.attack_timer = ATTACK_TIME;
        } else if self.attack_timer > 0 {
            self.attack_timer -= 1;
        }
    }

    /// The area that an attack covers, while one lasts.
    pub fn attack_box(&self) -> Option<Rect> {
        if self.attack_timer == 0 {
            return None;
        }
        let size = self.body.size + Vec2::new(2.0 * ATTACK_REACH, 0.0);
        Some(Rect::from_center(self.body.rect().center(), size))
    }
    // ANCHOR_END: attack
}
