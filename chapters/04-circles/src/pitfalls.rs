//! Wrong versions of the tests, to switch on and watch.

use nearmiss::{Vec2, point_in_rect, rects_overlap};
use nearmiss_runtime::Pitfall;

use crate::pair::Pair;

pub const NOT_SQUARED: Pitfall = Pitfall::new(
    "radius-not-squared",
    "compares a squared distance with a plain radius",
);
pub const BOUNDING_BOX: Pitfall = Pitfall::new(
    "bounding-box",
    "tests the box round a circle, not the circle",
);

// ANCHOR: not_squared
pub fn not_squared(offset: Vec2, radius: f32) -> bool {
    let (dx, dy) = (offset.x, offset.y);
    dx * dx + dy * dy < radius // Wrong: only one side is squared.
}
// ANCHOR_END: not_squared

pub fn bounding_box(pair: Pair) -> bool {
    match pair {
        Pair::Point(target, point) => point_in_rect(point, target.bounds()),
        Pair::Circle(target, ball) => rects_overlap(ball.bounds(), target.bounds()),
        Pair::Rect(target, block) => rects_overlap(target.bounds(), block),
    }
}
