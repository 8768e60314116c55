//! Cutting a move into small steps.

use nearmiss::{Rect, Vec2, rects_overlap};

// ANCHOR: hits
pub fn hits(body: Rect, motion: Vec2, wall: Rect, looks: i32) -> bool {
    for look in 1..=looks {
        let so_far = motion * look as f32 / looks as f32;
        if rects_overlap(body.moved(so_far), wall) {
            return true;
        }
    }
    false
}
// ANCHOR_END: hits
