use crate::Rect;

// ANCHOR: rects_overlap
/// Whether `a` and `b` share any area. Rectangles that only touch do not.
pub fn rects_overlap(a: Rect, b: Rect) -> bool {
    let share_columns = a.left() < b.right() && b.left() < a.right();
    let share_rows = a.top() < b.bottom() && b.top() < a.bottom();
    share_columns && share_rows
}
// ANCHOR_END: rects_overlap

// ANCHOR: rects_intersect
/// Whether `a` and `b` overlap or touch, even at one corner.
pub fn rects_intersect(a: Rect, b: Rect) -> bool {
    let meet_on_x = a.left() <= b.right() && b.left() <= a.right();
    let meet_on_y = a.top() <= b.bottom() && b.top() <= a.bottom();
    meet_on_x && meet_on_y
}
// ANCHOR_END: rects_intersect
