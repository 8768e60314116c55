//! Two relatives of `point_in_rect`: the test on one axis, and the test with every edge included.

use nearmiss::{Rect, Vec2};

// ANCHOR: in_span
/// Whether `value` is in the span from `start` up to, but not including, `end`.
pub fn in_span(value: f32, start: f32, end: f32) -> bool {
    start <= value && value < end
}
// ANCHOR_END: in_span

// ANCHOR: point_in_closed_rect
/// Whether `point` is in `rect` or on any of its four edges.
pub fn point_in_closed_rect(point: Vec2, rect: Rect) -> bool {
    let in_columns = rect.left() <= point.x && point.x <= rect.right();
    let in_rows = rect.top() <= point.y && point.y <= rect.bottom();
    in_columns && in_rows
}
// ANCHOR_END: point_in_closed_rect
