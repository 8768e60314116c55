//! The functions that the game is handed. A pitfall or a learner swaps one for another.

use nearmiss::{Rect, Vec2};

use crate::bird::{Bird, hitbox};

#[derive(Clone, Copy)]
pub struct Rules {
    pub hitbox: fn(Vec2, Vec2, f32) -> Rect,
    pub stop_at_ceiling: fn(&mut Bird),
}

pub const RIGHT: Rules = Rules {
    hitbox,
    stop_at_ceiling: Bird::stop_at_ceiling,
};
