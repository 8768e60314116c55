//! A level in play: what is solid now.

use std::collections::BTreeSet;
use std::sync::Arc;

use nearmiss::{Rect, rects_overlap};
use nearmiss_robot::mover::Solids;

use crate::grid::{Cell, cell_rect, cells_between};
use crate::level::{Level, Tile};
use crate::tuning::{SCREEN, TILE};

#[derive(Clone)]
pub struct Stage {
    pub level: Arc<Level>,
    /// The hidden blocks that have been struck.
    pub revealed: BTreeSet<Cell>,
    /// A narrow level is widened to fill the screen.
    columns: i32,
}

impl Stage {
    pub fn new(level: Arc<Level>) -> Self {
        Self {
            columns: level.columns.max((SCREEN.x / TILE) as i32),
            revealed: BTreeSet::new(),
            level,
        }
    }

    pub fn bounds(&self) -> Rect {
        let (columns, rows) = (self.columns as f32, self.level.rows() as f32);
        Rect::new(0.0, 0.0, columns * TILE, rows * TILE)
    }

    // ANCHOR: is_solid
    pub fn is_solid(&self, cell: Cell) -> bool {
        let (column, _) = cell;
        let beyond_the_ends = column < 0 || column >= self.columns;
        match self.level.tile(cell) {
            Tile::Solid => true,
            Tile::Hidden => self.revealed.contains(&cell),
            _ => beyond_the_ends,
        }
    }
    // ANCHOR_END: is_solid
}

impl Solids for Stage {
    // ANCHOR: solids_between
    /// The solid tiles that a box meets on its way along one axis.
    /// One that it starts in is left out, so that it can walk free.
    fn solids_between(&self, from: Rect, to: Rect) -> Vec<Rect> {
        let mut solids = Vec::new();
        for cell in cells_between(from, to) {
            if self.is_solid(cell) && !rects_overlap(cell_rect(cell), from) {
                solids.push(cell_rect(cell));
            }
        }
        solids
    }
    // ANCHOR_END: solids_between
}
