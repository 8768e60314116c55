//! The first collision test: has the robot reached the line?

use nearmiss_runtime::view::prelude::*;

use crate::robot::{Robot, RobotView};
use crate::rules::{LINE_X, past_the_line};

pub struct Line;

fn verdict(robot: &Robot) -> Verdict {
    Verdict::new(past_the_line(robot.center), "Hit", "Not yet")
}

impl RobotView for Line {
    const NAME: Name = Name::new("line");

    fn caption(robot: &Robot) -> Caption {
        let (x, verdict) = (robot.center.x, verdict(robot));
        (verdict.caption())
            .clause(&format!("x {x} >= {LINE_X}"), verdict.is_yes)
            .if_not(&format!("{} px to go", LINE_X - x))
    }

    fn draw(robot: &Robot, sheet: &mut Sheet) {
        let (at, verdict) = (robot.center, verdict(robot));
        let color = if verdict.is_yes { YELLOW } else { ORANGE };
        let beyond = AREA.moved(Vec2::X * LINE_X);
        sheet.fill_rect(beyond, ORANGE.with_alpha(28));
        if verdict.is_yes {
            sheet.hatch(beyond, YELLOW.with_alpha(50));
        }
        sheet.line(beyond.top_left(), beyond.bottom_left(), color);
        robot.draw(sheet);
        sheet.point(at, YELLOW);
        sheet.verdict(verdict);
        sheet.label(format!("x >= {LINE_X}"), vec2(LINE_X + 30.0, 26.0), color);
        sheet.label(format!("x = {}", at.x), at + Vec2::Y * 26.0, WHITE);
    }

    fn draw_hitboxes(sheet: &mut Sheet) {
        sheet.dots_where(&past_the_line);
    }
}
