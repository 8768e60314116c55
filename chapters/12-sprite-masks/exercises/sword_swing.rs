//! # The magic sword
//!
//! A knight's picture fills the rectangle `sprite` on the screen. The sword's `hitbox` is measured from
//! that picture's top left corner, with the knight facing right. If `faces_left` is true, the picture
//! is mirrored within its rectangle, and the hitbox with it.
//!
//! Each of the `targets` is a pair: a hurtbox on the screen, and its layer, which is one bit.
//! `may_hit` is the set of layers that this sword can harm.
//!
//! Return the set of layers that it does harm: those which it may hit, and on which it overlaps at
//! least one target. Touching is not overlapping.
//!
//! The function below went out in the game, and players have sent in two complaints:
//!
//! - "When I face left, my sword goes through the goblin in front, and kills the one behind me."
//! - "My old sword cut goblins. The magic one should cut ghosts as well, but it cuts nothing at all."
//!
//! Find both bugs, and mend them. The checks print a set as an ordinary number: `0b001` is 1, `0b010`
//! is 2, `0b100` is 4, and so `0b110` is 6.

use nearmiss::{Rect, rects_overlap};

pub fn sword_swing(
    hitbox: Rect,
    sprite: Rect,
    faces_left: bool,
    may_hit: u8,
    targets: Vec<(Rect, u8)>,
) -> u8 {
    let left = if faces_left {
        sprite.width() - hitbox.left()
    } else {
        hitbox.left()
    };
    let blade = Rect::new(left, hitbox.top(), hitbox.width(), hitbox.height());
    let blade = blade.moved(sprite.top_left());
    let mut harmed = 0;
    for (hurtbox, layer) in targets {
        if may_hit == layer && rects_overlap(blade, hurtbox) {
            harmed |= layer;
        }
    }
    harmed
}
