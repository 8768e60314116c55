//! The functions that the views are handed. A pitfall or a learner swaps one for another.

use nearmiss::{Hit, Rect, Vec2, rects_sweep};

use crate::court::Court;

#[derive(Clone, Copy)]
pub struct Rules {
    /// From a wall and the size of a box, to the wall that the box's centre cannot enter.
    pub grow: fn(Rect, Vec2) -> Rect,
    /// It is given a box that has been shrunk to its centre, and a wall that has been grown.
    pub rects_sweep: fn(Rect, Vec2, Rect) -> Option<Hit>,
    /// For the second game of Breakout.
    pub move_ball: fn(&mut Court),
}

pub const RIGHT: Rules = Rules {
    grow: |wall, size| Rect::from_center(wall.center(), wall.size() + size),
    rects_sweep,
    move_ball: Court::move_swept,
};
