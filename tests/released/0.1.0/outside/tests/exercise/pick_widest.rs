use nearmiss::{Circle, Rect};

/// Of several that are as wide, this takes the last, where the reference takes the first.
pub fn pick_widest(boxes: Vec<Rect>, _: Circle) -> Option<usize> {
    (0..boxes.len()).max_by(|&a, &b| boxes[a].width().total_cmp(&boxes[b].width()))
}
