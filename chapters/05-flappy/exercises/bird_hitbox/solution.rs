use nearmiss::{Rect, Vec2};

pub fn bird_hitbox(center: Vec2, size: Vec2, inset: f32) -> Rect {
    // The inset comes off both sides, which keeps the centre where it was.
    let width = size.x - 2.0 * inset;
    let height = size.y - 2.0 * inset;
    Rect::new(
        center.x - width / 2.0,
        center.y - height / 2.0,
        width,
        height,
    )
}
