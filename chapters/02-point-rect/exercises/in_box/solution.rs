use nearmiss::{Rect, Vec2};

pub fn in_box(point: Vec2, area: Rect) -> bool {
    // On each axis, the point must have reached the first edge, and not the second.
    let in_columns = area.left() <= point.x && point.x < area.right();
    let in_rows = area.top() <= point.y && point.y < area.bottom();
    in_columns && in_rows
}
