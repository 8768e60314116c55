use nearmiss::{Rect, Vec2};

pub fn grow_wall(wall: Rect, size: Vec2) -> Rect {
    // Each side moves out by half of the box, so two opposite sides add a whole box.
    Rect::new(
        wall.left() - size.x / 2.0,
        wall.top() - size.y / 2.0,
        wall.width() + size.x,
        wall.height() + size.y,
    )
}
