//! One sprite, placed by its centre or by its corner.

use nearmiss_runtime::view::prelude::*;

use crate::robot::{Robot, RobotView};

pub struct Origin;

impl RobotView for Origin {
    const NAME: Name = Name::new("origin");

    fn caption(robot: &Robot) -> Caption {
        let (center, corner) = (robot.center, robot.picture.top_left());
        let half = center - corner;
        Caption::new("One sprite, two ways to say where it is")
            .note(format!("left = {} - {} = {}", center.x, half.x, corner.x))
            .note(format!("top = {} - {} = {}", center.y, half.y, corner.y))
    }

    fn draw(robot: &Robot, sheet: &mut Sheet) {
        let (center, corner) = (robot.center, robot.picture.top_left());
        robot.draw(sheet);
        sheet.stroke_rect(robot.picture, GREY);
        sheet.point(corner, ORANGE);
        sheet.point(center, YELLOW);
        let text = format!("corner {}", pair(corner));
        sheet.label(text, corner + vec2(-50.0, -11.0), ORANGE);
        let text = format!("centre {}", pair(center));
        sheet.label(text, center + vec2(76.0, 0.0), YELLOW);
    }
}
