//! Which enemies are awake. Only those near the screen are, so a long stage costs no more to run.

use std::collections::BTreeSet;

use nearmiss::{Rect, Vec2, rects_overlap};

use crate::enemy::Enemy;
use crate::grid::{Cell, cell_rect, cells_under};
use crate::level::Tile;
use crate::stage::Stage;

#[derive(Clone, Default)]
pub struct Crowd {
    pub awake: Vec<Enemy>,
    /// The homes of the enemies that are awake or gone for good.
    vacant: BTreeSet<Cell>,
}

impl Crowd {
    /// Wakes the enemies whose homes are in `area`, and sends home those that it has left behind.
    pub fn keep_to(&mut self, area: Rect, stage: &Stage, player: Vec2) {
        for cell in cells_under(area) {
            if stage.level.tile(cell) == Tile::Enemy && self.vacant.insert(cell) {
                self.awake.push(Enemy::new(cell, player));
            }
        }
        self.awake.retain(|enemy| {
            let places = [enemy.body.rect(), cell_rect(enemy.home)];
            let is_near = places.iter().any(|&place| rects_overlap(place, area));
            if !is_near {
                self.vacant.remove(&enemy.home);
            }
            is_near && enemy.body.position.y < stage.bounds().bottom()
        });
    }

    /// How many have been beaten, or have fallen out of the world.
    pub fn gone(&self) -> usize {
        self.vacant.len() - self.awake.len()
    }
}
