//! How one enemy walks.

use nearmiss::Vec2;
use nearmiss_runtime::Rng;

use crate::body::Body;
use crate::grid::{Cell, cell_at};
use crate::stage::Stage;
use crate::tuning::{ENEMY_SIZE, ENEMY_SPEED, GRAVITY, REST_CHANCE, REST_TIME, TURN_CHANCE};

#[derive(Clone)]
pub struct Enemy {
    pub body: Body,
    /// The cell that it started in.
    pub home: Cell,
    /// 1 for right, or -1 for left.
    pub direction: f32,
    /// How many more frames it will stand still.
    pub rest: i32,
}

impl Enemy {
    /// An enemy at home, facing the player.
    pub fn new(home: Cell, player: Vec2) -> Self {
        let body = Body::in_cell(home, ENEMY_SIZE);
        let direction = if player.x > body.position.x {
            1.0
        } else {
            -1.0
        };
        Self {
            body,
            home,
            direction,
            rest: 0,
        }
    }

    // ANCHOR: update
    pub fn update(&mut self, stage: &Stage, rng: &mut Rng) {
        self.make_up_its_mind(rng);
        let walks = self.rest == 0 && self.body.grounded;
        if walks && !stage.is_solid(cell_at(self.next_foothold())) {
            self.direction = -self.direction;
        }
        self.body.velocity.x = if walks {
            self.direction * ENEMY_SPEED
        } else {
            0.0
        };
        self.body.velocity.y += GRAVITY;
        self.body.move_through(stage);

        let hit_a_wall = walks && self.body.velocity.x == 0.0;
        if hit_a_wall {
            self.direction = -self.direction;
        }
    }

    /// The point that will be just under its centre after one more step.
    pub fn next_foothold(&self) -> Vec2 {
        let rect = self.body.rect();
        let x = rect.center().x + self.direction * ENEMY_SPEED;
        Vec2::new(x, rect.bottom())
    }
    // ANCHOR_END: update

    // ANCHOR: mind
    fn make_up_its_mind(&mut self, rng: &mut Rng) {
        if self.rest > 0 {
            self.rest -= 1;
            return;
        }
        if rng.range(0..100) < REST_CHANCE {
            self.rest = rng.range(REST_TIME);
        }
        if rng.range(0..100) < TURN_CHANCE {
            self.direction = -self.direction;
        }
    }
    // ANCHOR_END: mind
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::level::Level;

    /// The least and the greatest x that an enemy's centre has in 20,000 frames.
    fn beat(level: &str, home: Cell) -> (f32, f32) {
        let stage = Stage::new(Arc::new(Level::parse(level).unwrap()));
        let (mut enemy, mut rng) = (Enemy::new(home, Vec2::ZERO), Rng::new(1));
        let (mut least, mut most) = (f32::MAX, f32::MIN);
        for _ in 0..20_000 {
            enemy.update(&stage, &mut rng);
            let x = enemy.body.rect().center().x;
            (least, most) = (least.min(x), most.max(x));
        }
        assert!(enemy.body.grounded);
        (least, most)
    }

    #[test]
    fn it_turns_when_its_centre_reaches_a_ledge() {
        assert_eq!(beat("P.E.\n.###", (2, 0)), (32.0, 127.0));
    }

    #[test]
    fn it_falls_to_the_floor_and_turns_at_a_wall_and_at_the_end_of_the_stage() {
        assert_eq!(beat(".E.P\n...#\n####", (1, 0)), (12.0, 84.0));
    }

    #[test]
    fn it_rests_and_turns_on_one_frame_in_a_hundred() {
        let (mut enemy, mut rng) = (Enemy::new((0, 0), Vec2::ZERO), Rng::new(1));
        let (mut rests, mut turns) = (Vec::new(), 0);
        for _ in 0..200_000 {
            let direction = enemy.direction;
            enemy.make_up_its_mind(&mut rng);
            turns += usize::from(enemy.direction != direction);
            rests.extend(Some(std::mem::take(&mut enemy.rest)).filter(|&rest| rest > 0));
        }
        assert!((1800..2200).contains(&turns) && (1800..2200).contains(&rests.len()));
        assert_eq!(
            (rests.iter().min(), rests.iter().max()),
            (Some(&30), Some(&89))
        );
    }
}
