use nearmiss::Rect;

pub fn shared_rect(a: Rect, b: Rect) -> Option<Rect> {
    // The shared part starts at the later start, and ends at the earlier end.
    let left = a.left().max(b.left());
    let right = a.right().min(b.right());
    let top = a.top().max(b.top());
    let bottom = a.bottom().min(b.bottom());
    if left < right && top < bottom {
        Some(Rect::new(left, top, right - left, bottom - top))
    } else {
        None
    }
}
