//! The shapes of all the views. A trace lists them all, whichever view is open.

use nearmiss_runtime::view::prelude::*;

pub const TARGET: Control = Control::circle("target", "The large circle", [120.0, 100.0, 40.0]);
pub const POINT: Control = Control::point("point", "Where the point is", 160.0, 130.0);
pub const BALL: Control = Control::circle("ball", "The small circle", [180.0, 145.0, 10.0]);
pub const BLOCK: Control = Control::rect("block", "The rectangle", [160.0, 130.0, 100.0, 70.0]);

pub fn state(board: &Board, hit: bool) -> Json {
    let board = board.whole();
    json!({
        "target": board.circle(TARGET).center().json(),
        "point": board.point(POINT).json(),
        "ball": board.circle(BALL).center().json(),
        "block": board.rect(BLOCK).json(),
        "hit": hit,
    })
}
