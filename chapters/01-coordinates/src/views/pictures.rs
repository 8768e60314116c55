//! Two pictures, which pass through each other because no code compares them.

use nearmiss_runtime::view::prelude::*;

use crate::art;
use crate::robot::{Robot, RobotView};

pub struct Pictures;

impl RobotView for Pictures {
    const NAME: Name = Name::new("pictures");

    fn caption(_: &Robot) -> Caption {
        let why = "The rock is drawn, and then the robot. No code compares them.";
        Caption::new("Nothing happens").note(why)
    }

    fn draw(robot: &Robot, sheet: &mut Sheet) {
        sheet.sprite(art::ROCK, vec2(140.0, 112.0));
        robot.draw(sheet);
    }
}
