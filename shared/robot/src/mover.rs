//! Moves a box among solids, one axis at a time.
//!
//! A box is a `position` and a `shape`, which is the box as it would be with its position at (0, 0).
//! So the position can be a corner, or the feet, and it still ends exactly flush with a solid.

use nearmiss::{Rect, Vec2};

/// Whatever a box moves among.
pub trait Solids {
    /// The solids that a box meets on its way along one axis.
    /// One that it starts in is left out, so that it can walk free.
    fn solids_between(&self, from: Rect, to: Rect) -> Vec<Rect>;
}

// ANCHOR: go_to_x
/// Goes as far as the solids allow, and says whether it got there.
pub fn go_to_x(position: &mut Vec2, shape: Rect, x: f32, stage: &impl Solids) -> bool {
    let goes_right = x > position.x;
    let from = shape.moved(*position);
    position.x = x;
    for tile in stage.solids_between(from, shape.moved(*position)) {
        if goes_right {
            position.x = position.x.min(tile.left() - shape.right());
        } else {
            position.x = position.x.max(tile.right() - shape.left());
        }
    }
    position.x == x
}
// ANCHOR_END: go_to_x

/// As [`go_to_x`], up or down.
pub fn go_to_y(position: &mut Vec2, shape: Rect, y: f32, stage: &impl Solids) -> bool {
    let goes_down = y > position.y;
    let from = shape.moved(*position);
    position.y = y;
    for tile in stage.solids_between(from, shape.moved(*position)) {
        if goes_down {
            position.y = position.y.min(tile.top() - shape.bottom());
        } else {
            position.y = position.y.max(tile.bottom() - shape.top());
        }
    }
    position.y == y
}
