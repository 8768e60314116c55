//! The functions that the grid is handed. A pitfall or a learner swaps one for another.

use nearmiss_runtime::view::prelude::*;

use crate::grid::{Cell, Grid, cell, pairs};

type Pairs = fn(&Grid, &[Rect], &dyn Fn(Vec2) -> Cell, &mut dyn FnMut(usize, usize));

#[derive(Clone, Copy)]
pub struct Rules {
    /// From the boxes and the usual size of a cell, to the grid's corner and the size that it uses.
    pub lay_out: fn(&mut Vec<Rect>, f32) -> (Vec2, f32),
    pub cell: fn(f32, f32) -> i32,
    pub pairs: Pairs,
    /// What they have to add to the caption, for this many pairs that were reported again.
    pub remark: fn(Caption, usize) -> Caption,
}

pub const RIGHT: Rules = Rules {
    lay_out: |_, size| (Vec2::ZERO, size),
    cell,
    pairs: |grid, boxes, cell_at, test| pairs(grid, boxes, cell_at, test),
    remark: |caption, _| caption,
};
