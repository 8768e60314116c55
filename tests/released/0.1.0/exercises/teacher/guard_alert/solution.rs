use nearmiss::{Rect, rects_overlap};

pub fn guard_alert(thief: Rect, guard: Rect) -> bool {
    let earshot = Rect::from_center(guard.center(), guard.size() + 8.0);
    rects_overlap(thief, earshot)
}
