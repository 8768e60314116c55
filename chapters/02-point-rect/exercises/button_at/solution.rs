use nearmiss::{Rect, Vec2, point_in_rect};

pub fn button_at(finger: Vec2, first: Rect, gap: f32) -> Option<u32> {
    for row in 0..3 {
        for column in 0..3 {
            // From one button's corner to the next is a button and a gap.
            let x = first.left() + column as f32 * (first.width() + gap);
            let y = first.top() + row as f32 * (first.height() + gap);
            if point_in_rect(finger, Rect::new(x, y, first.width(), first.height())) {
                return Some(row * 3 + column + 1);
            }
        }
    }
    None
}
