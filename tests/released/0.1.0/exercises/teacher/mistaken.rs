use nearmiss::{Rect, rects_overlap};

pub fn guard_alert(thief: Rect, guard: Rect) -> bool {
    rects_overlap(thief, guard)
}
