//! Where the diagrams' two sprites are, and how a fighter's boxes are drawn.

use nearmiss_runtime::view::prelude::*;

use crate::fighter::Stance;

pub const PLAYER: Control = Control::picture(
    "player",
    "The blue sprite's top left",
    [80.0, 80.0, 72.0, 60.0],
);
pub const RIVAL: Control = Control::picture(
    "rival",
    "The orange sprite's top left",
    [130.0, 80.0, 72.0, 60.0],
);

/// From the first sprite's corner to the second's.
pub fn offset(board: &Board) -> (i32, i32) {
    let offset = board.rect(RIVAL).top_left() - board.rect(PLAYER).top_left();
    (offset.x as i32, offset.y as i32)
}

/// Hurtboxes are outlined, and the hitbox is striped.
pub fn draw_boxes(stance: Stance, sheet: &mut Sheet) {
    for area in stance.hurtboxes() {
        sheet.stroke_rect(area, GREEN);
    }
    if let Some(area) = stance.hitbox() {
        draw_hitbox(area, sheet);
    }
}

pub fn draw_hitbox(area: Rect, sheet: &mut Sheet) {
    sheet.hatch(area, PINK);
    sheet.stroke_rect(area, PINK);
}
