use nearmiss::{Rect, rects_overlap};

/// In pixels.
const GRACE: f32 = 2.0;

pub fn lands_on(player: Rect, step: f32, beetle: Rect) -> bool {
    let falling = step > 0.0;
    let was_above = player.bottom() <= beetle.top() + GRACE;
    // The space that a falling box sweeps through is a taller box.
    let height = player.height() + step;
    let path = Rect::new(player.left(), player.top(), player.width(), height);
    falling && was_above && rects_overlap(path, beetle)
}
