//! Wrong versions of the rules, to switch on and watch.

use nearmiss_runtime::view::prelude::*;

use crate::art::{ROBOT, STRING};
use crate::rules::Rules;

// ANCHOR: above
fn above(point: Vec2, height: f32) -> Vec2 {
    Vec2::new(point.x, point.y + height) // Wrong: this is below.
}
// ANCHOR_END: above

// ANCHOR: corner_of
fn corner_of(center: Vec2) -> Vec2 {
    center // Wrong: the size was never taken off.
}
// ANCHOR_END: corner_of

pub const Y_UP: Wrong<Rules> = Wrong {
    id: "y-up",
    about: "adds to y to go up, as on a school graph",
    swap: |rules| {
        rules.above = above;
        rules.remark = |caption, robot| {
            let (y, balloon) = (robot.y, above(robot, STRING).y);
            let claim = format!("balloon's y = {y} + {STRING} = {balloon} is above the robot");
            caption.clause(&claim, balloon < y).if_not("y grows down")
        };
    },
};

pub const CORNER_FOR_CENTER: Wrong<Rules> = Wrong {
    id: "corner-for-center",
    about: "draws the sprite's corner where its centre should be",
    swap: |rules| {
        rules.corner_of = |center, _| corner_of(center);
        rules.remark = |caption, robot| {
            let middle = corner_of(robot) + ROBOT.size() / 2.0;
            let claim = format!("the picture is centred on {}", pair(robot));
            let truth = format!("on {}", pair(middle));
            caption.clause(&claim, middle == robot).if_not(&truth)
        };
    },
};
