//! # A stretched map
//!
//! In a golf game, a hit map of `columns` by `rows` pixels is stretched to fill the rectangle
//! `field`. So one of its pixels may be large, and need not be square.
//!
//! Return the pixel under the `ball`, as `Some((column, row))`, or `None` if the ball is off the
//! field. Each pixel owns its left and top edges, and not its right or bottom. So does the field.
//!
//! The function below went out in the game, and players have sent in two complaints:
//!
//! - "On the long thin hole, my ball splashed into a pond that is drawn much further up."
//! - "My ball stopped just off the left of the course, and it said I was in the bunker."
//!
//! Find both bugs, and mend them.
//!
//! You may not use the library's `TileMap`, which would do the work for you.

use nearmiss::{Rect, Vec2};

pub fn map_pixel(ball: Vec2, field: Rect, columns: i32, rows: i32) -> Option<(i32, i32)> {
    let pixel_size = field.width() / columns as f32;
    let column = ((ball.x - field.left()) / pixel_size) as i32;
    let row = ((ball.y - field.top()) / pixel_size) as i32;
    if 0 <= column && column < columns && 0 <= row && row < rows {
        Some((column, row))
    } else {
        None
    }
}
