//! A position is two numbers, each measured from an edge.

use nearmiss_runtime::view::prelude::*;

use crate::robot::{Robot, RobotView};

pub struct Position;

impl RobotView for Position {
    const NAME: Name = Name::new("position");

    fn caption(robot: &Robot) -> Caption {
        let Vec2 { x, y } = robot.center;
        Caption::new("A position is two numbers")
            .note(format!("x = {x} pixels from the left edge"))
            .note(format!("y = {y} pixels down from the top"))
    }

    fn draw(robot: &Robot, sheet: &mut Sheet) {
        let at @ Vec2 { x, y } = robot.center;
        let (turn, side) = (vec2(x, 22.0), vec2(x + 30.0, y));
        robot.draw(sheet);
        sheet.arrow(turn.with_x(0.0), turn, ORANGE);
        sheet.arrow(side.with_y(0.0), side, SKY);
        sheet.dashed_line(turn, at, ORANGE);
        sheet.dashed_line(side, at, SKY);
        sheet.point(at, YELLOW);
        sheet.label(format!("x = {x}"), vec2(x / 2.0, 32.0), ORANGE);
        sheet.label(format!("y = {y}"), vec2(side.x + 26.0, y / 2.0), SKY);
        sheet.label(pair(at), vec2(x, y + 26.0), YELLOW);
    }
}
