use nearmiss::{Rect, Vec2, rects_overlap};

pub fn back_out(player: Rect, velocity: Vec2, wall: Rect) -> Vec2 {
    if !rects_overlap(player, wall) {
        return Vec2::ZERO;
    }
    let (left, right) = (player.right() - wall.left(), wall.right() - player.left());
    let (up, down) = (player.bottom() - wall.top(), wall.bottom() - player.top());
    // A gap on either axis is enough, so the sooner one wins.
    let frames =
        frames_to_leave(velocity.x, left, right).min(frames_to_leave(velocity.y, up, down));
    -velocity * frames
}

/// On one axis, given how far it is to the way out at each end.
fn frames_to_leave(speed: f32, to_start: f32, to_end: f32) -> f32 {
    if speed > 0.0 {
        to_start / speed
    } else if speed < 0.0 {
        to_end / -speed
    } else {
        f32::INFINITY
    }
}
