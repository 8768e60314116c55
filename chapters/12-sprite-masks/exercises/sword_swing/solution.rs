use nearmiss::{Rect, rects_overlap};

pub fn sword_swing(
    hitbox: Rect,
    sprite: Rect,
    faces_left: bool,
    may_hit: u8,
    targets: Vec<(Rect, u8)>,
) -> u8 {
    // In a mirror, the right side of a box becomes its left.
    let left = if faces_left {
        sprite.width() - hitbox.right()
    } else {
        hitbox.left()
    };
    let blade = Rect::new(left, hitbox.top(), hitbox.width(), hitbox.height());
    let blade = blade.moved(sprite.top_left());
    let mut harmed = 0;
    for (hurtbox, layer) in targets {
        if may_hit & layer != 0 && rects_overlap(blade, hurtbox) {
            harmed |= layer;
        }
    }
    harmed
}
