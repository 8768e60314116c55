use nearmiss::Rect;

pub fn boxes_overlap(a: Rect, b: Rect) -> bool {
    // On each axis, each shadow must start before the other ends.
    let share_columns = a.left() < b.right() && b.left() < a.right();
    let share_rows = a.top() < b.bottom() && b.top() < a.bottom();
    share_columns && share_rows
}
