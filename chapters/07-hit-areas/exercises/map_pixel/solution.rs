use nearmiss::{Rect, Vec2};

pub fn map_pixel(ball: Vec2, field: Rect, columns: i32, rows: i32) -> Option<(i32, i32)> {
    let pixel_width = field.width() / columns as f32;
    let pixel_height = field.height() / rows as f32;
    // By itself, `as i32` would round -0.5 up to 0, which is on the map.
    let column = ((ball.x - field.left()) / pixel_width).floor() as i32;
    let row = ((ball.y - field.top()) / pixel_height).floor() as i32;
    if 0 <= column && column < columns && 0 <= row && row < rows {
        Some((column, row))
    } else {
        None
    }
}
