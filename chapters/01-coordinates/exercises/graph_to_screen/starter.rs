//! # The cannon
//!
//! A cannon game works out each shot on a school graph, where `y` grows **up** and the cannon is at
//! (0, 0). To draw the shot, it must turn a `point` of the graph into a position on the screen.
//!
//! The cannon is always drawn at the screen position `cannon`, and one square of the graph is
//! `zoom` pixels wide and high. So with the cannon at (4, 9) and a zoom of 2, the point (3, 1) is
//! drawn 6 pixels to the cannon's right and 2 above it, at (10, 7).
//!
//! The function below went out in the game, and players have sent in two complaints:
//!
//! - "I aim at the sky, and the shot dives into the ground."
//! - "When I zoom in, the shot no longer starts from the cannon."
//!
//! Find both bugs, and mend them.

use nearmiss::Vec2;

pub fn graph_to_screen(point: Vec2, cannon: Vec2, zoom: f32) -> Vec2 {
    let x = (cannon.x + point.x) * zoom;
    let y = (cannon.y + point.y) * zoom;
    Vec2::new(x, y)
}
