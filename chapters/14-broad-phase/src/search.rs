//! Runs one of the methods, and counts its tests.

use nearmiss::{BroadPhase, Rect, Vec2, rects_overlap};
use nearmiss_runtime::Pitfall;

use crate::all_pairs::all_pairs;
use crate::grid::{self, Cell, Grid};
use crate::pitfalls;
use crate::sweep::sort_and_sweep;

/// How many of the tested pairs are kept, to be drawn.
const MOST_KEPT: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    AllPairs,
    Grid,
    Sweep,
    Library,
}

#[derive(Clone)]
pub struct Search {
    pub method: Method,
    pub boxes: Vec<Rect>,
    /// Those that overlap.
    pub pairs: Vec<(usize, usize)>,
    pub tests: usize,
    /// The first few pairs that were tested.
    pub tested: Vec<(usize, usize)>,
    pub grid: Grid,
    pub library: BroadPhase,
    pub cell_size: f32,
    pub cell: fn(f32, f32) -> i32,
    pub pitfall: Option<Pitfall>,
    grid_corner: Vec2,
}

impl Default for Search {
    fn default() -> Self {
        Self {
            method: Method::Grid,
            boxes: Vec::new(),
            pairs: Vec::new(),
            tests: 0,
            tested: Vec::new(),
            grid: Grid::new(),
            library: BroadPhase::default(),
            cell_size: 1.0,
            cell: grid::cell,
            pitfall: None,
            grid_corner: Vec2::ZERO,
        }
    }
}

impl Search {
    pub fn run(&mut self, method: Method, boxes: Vec<Rect>) {
        (self.method, self.boxes, self.grid_corner) = (method, boxes, Vec2::ZERO);
        if self.pitfall == Some(pitfalls::STRAY) {
            self.boxes.push(pitfalls::LOST_BULLET);
            (self.grid_corner, self.cell_size) = pitfalls::stretched(&self.boxes);
        }
        if method == Method::Grid {
            self.grid = grid::fill(&self.boxes, |point| self.cell_at(point));
        }
        let (boxes, mut pairs, mut tested, mut tests) =
            (&self.boxes[..], Vec::new(), Vec::new(), 0);
        let test = |a: usize, b: usize| {
            if tests < MOST_KEPT {
                tested.push((a, b));
            }
            // ANCHOR: test
            tests += 1;
            if rects_overlap(boxes[a], boxes[b]) {
                pairs.push((a.min(b), a.max(b)));
            }
            // ANCHOR_END: test
        };
        match method {
            Method::AllPairs => all_pairs(boxes, test),
            Method::Grid if self.pitfall == Some(pitfalls::TWICE) => {
                pitfalls::in_every_cell(&self.grid, test)
            }
            Method::Grid => grid::pairs(&self.grid, boxes, |point| self.cell_at(point), test),
            Method::Sweep => sort_and_sweep(boxes, test),
            Method::Library => {
                // ANCHOR: library
                self.library.pairs(boxes, |a, b| pairs.push((a, b)));
                // ANCHOR_END: library
                tests = self.library.tests();
            }
        }
        (self.pairs, self.tested, self.tests) = (pairs, tested, tests);
    }

    pub fn cell_at(&self, point: Vec2) -> Cell {
        let cell = if self.pitfall == Some(pitfalls::TRUNCATE) {
            pitfalls::truncated
        } else {
            self.cell
        };
        let point = point - self.grid_corner;
        // A learner's wild answer must not put one box in billions of cells.
        let [column, row] =
            [point.x, point.y].map(|position| cell(position, self.cell_size).clamp(-40, 40));
        (column, row)
    }

    /// How many of the pairs have been reported before.
    pub fn repeats(&self) -> usize {
        let different: std::collections::BTreeSet<_> = self.pairs.iter().collect();
        self.pairs.len() - different.len()
    }
}
