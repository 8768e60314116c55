//! A box that moves through the stage, one axis at a time. The player and the enemies each have one.

use nearmiss::{Rect, Vec2};

use crate::grid::{Cell, cell_rect};
use crate::stage::Stage;
use crate::tuning::TILE;

/// A learner's move across: from a box, its step and the tiles in its way, to its new left edge.
pub type Slide = fn(Rect, f32, Vec<Rect>) -> f32;

// ANCHOR: body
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
// ANCHOR_END: body

impl Body {
    /// At rest, in the middle of the bottom of `cell`.
    pub fn in_cell(cell: Cell, size: Vec2) -> Self {
        let position = cell_rect(cell).top_left() + (TILE - size) * Vec2::new(0.5, 1.0);
        Self {
            position,
            size,
            velocity: Vec2::ZERO,
            grounded: false,
            before: Rect::new(position.x, position.y, size.x, size.y),
            step: Vec2::ZERO,
        }
    }

    pub fn rect(&self) -> Rect {
        Rect::new(self.position.x, self.position.y, self.size.x, self.size.y)
    }

    // ANCHOR: begin_move
    pub fn begin_move(&mut self) {
        self.before = self.rect();
        self.step = self.velocity;
        self.grounded = false;
    }
    // ANCHOR_END: begin_move

    // ANCHOR: move_through
    pub fn move_through(&mut self, stage: &Stage) {
        self.begin_move();
        self.move_across(stage);
        self.move_up_or_down(stage);
    }
    // ANCHOR_END: move_through

    // ANCHOR: move_across
    fn move_across(&mut self, stage: &Stage) {
        let from = self.rect();
        self.position.x += self.step.x;
        for tile in stage.solids_between(from, self.rect()) {
            if self.step.x > 0.0 {
                self.position.x = self.position.x.min(tile.left() - self.size.x);
            } else {
                self.position.x = self.position.x.max(tile.right());
            }
            self.velocity.x = 0.0;
        }
    }
    // ANCHOR_END: move_across

    // ANCHOR: move_up_or_down
    fn move_up_or_down(&mut self, stage: &Stage) {
        let from = self.rect();
        self.position.y += self.step.y;
        for tile in stage.solids_between(from, self.rect()) {
            if self.step.y > 0.0 {
                self.position.y = self.position.y.min(tile.top() - self.size.y);
                self.grounded = true;
            } else {
                self.position.y = self.position.y.max(tile.bottom());
            }
            self.velocity.y = 0.0;
        }
    }
    // ANCHOR_END: move_up_or_down

    /// As [`Self::move_through`], with `slide` for the move across.
    pub fn move_with(&mut self, stage: &Stage, slide: Slide) {
        self.begin_move();
        self.position.x += self.step.x;
        let tiles = stage.solids_between(self.before, self.rect());
        if !tiles.is_empty() {
            self.velocity.x = 0.0;
        }
        // Whatever the answer is, even NaN, the body stays within the stage's ends.
        let x = slide(self.before, self.step.x, tiles);
        self.position.x = x.max(0.0).min(stage.bounds().right() - self.size.x);
        self.move_up_or_down(stage);
    }
}
