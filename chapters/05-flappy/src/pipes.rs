//! The obstacles, and where their gaps fall.

use std::sync::Arc;

use nearmiss::{Rect, Vec2};
use nearmiss_runtime::Rng;

use crate::tuning::{PIPE_SIZE, UPPER_PIPE_Y};

// ANCHOR: pipe
#[derive(Clone, Copy, PartialEq)]
pub struct Pipe {
    pub position: Vec2,
    pub is_upper: bool,
}

impl Pipe {
    pub fn hitbox(self) -> Rect {
        Rect::from_center(self.position, PIPE_SIZE)
    }
}
// ANCHOR_END: pipe

/// Where the height of each pair of pipes comes from.
#[derive(Clone)]
pub enum Gaps {
    Random(Rng),
    /// From `--gaps`. The list starts again when it runs out.
    Listed(Arc<[i32]>),
}

impl Gaps {
    /// The y of the upper pipe of this `pair`, counted from 0.
    pub fn upper_y(&mut self, pair: u32) -> f32 {
        match self {
            Self::Random(rng) => rng.range(UPPER_PIPE_Y) as f32,
            Self::Listed(list) => list[pair as usize % list.len()] as f32,
        }
    }
}
