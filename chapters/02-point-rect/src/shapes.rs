//! The shapes of all three views. A trace lists them all, whichever view is open.

use nearmiss_runtime::view::prelude::*;

use crate::rules::point_in_closed_rect;

pub const POINT: Control = Control::point("point", "Where the point is", 180.0, 80.0);
pub const RECT: Control = Control::rect("area", "The rectangle", [40.0, 40.0, 100.0, 70.0]);
/// It starts on the border between A and B.
pub const FINGER: Control = Control::point("finger", "The point in the buttons view", 80.0, 85.0);
pub const BUTTONS: [(&str, Rect); 4] = [
    ("A", Rect::new(20.0, 60.0, 60.0, 50.0)),
    ("B", Rect::new(80.0, 60.0, 60.0, 50.0)),
    ("C", Rect::new(20.0, 110.0, 60.0, 50.0)),
    ("D", Rect::new(80.0, 110.0, 60.0, 50.0)),
];

/// The buttons that `test` finds under the finger.
pub fn pressed(finger: Vec2, test: fn(Vec2, Rect) -> bool) -> Vec<&'static str> {
    let under_finger = BUTTONS.iter().filter(|(_, rect)| test(finger, *rect));
    under_finger.map(|(name, _)| *name).collect()
}

/// `test` is the open view's.
pub fn state(board: &Board, test: fn(Vec2, Rect) -> bool) -> Json {
    let board = board.whole();
    let (point, area, finger) = (board.point(POINT), board.rect(RECT), board.point(FINGER));
    json!({
        "point": point.json(),
        "area": area.json(),
        "hit": test(point, area),
        "buttons": {
            "finger": finger.json(),
            "edges_included": pressed(finger, point_in_closed_rect),
            "half_open": pressed(finger, point_in_rect),
        },
    })
}
