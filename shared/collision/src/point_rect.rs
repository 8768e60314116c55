use crate::{Rect, Vec2};

// ANCHOR: point_in_rect
/// Whether `point` is in `rect`. The left and top edges count and the
/// right and bottom do not, so neighbours never share a point.
pub fn point_in_rect(point: Vec2, rect: Rect) -> bool {
    let in_columns = rect.left() <= point.x && point.x < rect.right();
    let in_rows = rect.top() <= point.y && point.y < rect.bottom();
    in_columns & in_rows
}
// ANCHOR_END: point_in_rect
