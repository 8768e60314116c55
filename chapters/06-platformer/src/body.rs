//! A box that moves through the stage, one axis at a time. The player and the enemies each have one.

use nearmiss::{Rect, Vec2};
use nearmiss_robot::mover::{go_to_x, go_to_y};

use crate::grid::{Cell, cell_rect};
use crate::stage::Stage;
use crate::tuning::TILE;

#[derive(Clone)]
pub struct Body {
    /// The top left corner, in the world.
    pub position: Vec2,
    pub size: Vec2,
    pub velocity: Vec2,
    /// Whether its last move ended on a floor.
    pub grounded: bool,
    /// Where it was a frame ago.
    pub before: Rect,
    /// The move that it then tried to make.
    pub step: Vec2,
}

impl Body {
    /// At rest, in the middle of the bottom of `cell`.
    pub fn in_cell(cell: Cell, size: Vec2) -> Self {
        let position = cell_rect(cell).top_left() + (TILE - size) * Vec2::new(0.5, 1.0);
        Self {
            position,
            size,
            velocity: Vec2::ZERO,
            grounded: false,
            before: Rect::from_top_left(position, size),
            step: Vec2::ZERO,
        }
    }

    pub fn rect(&self) -> Rect {
        Rect::from_top_left(self.position, self.size)
    }

    pub fn begin_move(&mut self) {
        self.before = self.rect();
        self.step = self.velocity;
        self.grounded = false;
    }

    pub fn move_through(&mut self, stage: &Stage) {
        self.begin_move();
        self.move_across(stage);
        self.move_up_or_down(stage);
    }

    fn move_across(&mut self, stage: &Stage) {
        let shape = Rect::from_top_left(Vec2::ZERO, self.size);
        let x = self.position.x + self.step.x;
        if !go_to_x(&mut self.position, shape, x, stage) {
            self.velocity.x = 0.0;
        }
    }

    pub fn move_up_or_down(&mut self, stage: &Stage) {
        let shape = Rect::from_top_left(Vec2::ZERO, self.size);
        let y = self.position.y + self.step.y;
        if !go_to_y(&mut self.position, shape, y, stage) {
            self.velocity.y = 0.0;
            self.grounded = self.step.y > 0.0;
        }
    }
}
