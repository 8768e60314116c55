use nearmiss::{Rect, Vec2, point_in_rect};

pub fn on_border(click: Vec2, window: Rect, thickness: f32) -> bool {
    // There is a border on both sides, so the middle loses two thicknesses each way.
    let middle = Rect::new(
        window.left() + thickness,
        window.top() + thickness,
        window.width() - 2.0 * thickness,
        window.height() - 2.0 * thickness,
    );
    point_in_rect(click, window) && !point_in_rect(click, middle)
}
