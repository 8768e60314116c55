//! The robot and its balloon, which four of the views show.

use std::marker::PhantomData;

use nearmiss_runtime::view::prelude::*;

use crate::pitfalls::{CORNER_FOR_CENTER, Y_UP};
use crate::rules::{Rules, corner_of, past_the_line};
use crate::{art, tiny};

const ROBOT: Control = Control::point("robot", "The robot's centre", 60.0, 140.0);

pub struct Robot {
    pub center: Vec2,
    /// The area that its picture covers.
    pub picture: Rect,
    balloon: Vec2,
}

impl Robot {
    fn new(board: &Board, rules: Rules) -> Self {
        let (center, size) = (board.point(ROBOT), art::ROBOT.size());
        Self {
            center,
            picture: Rect::from_top_left((rules.corner_of)(center, size), size),
            balloon: (rules.above)(center, art::STRING),
        }
    }

    pub fn draw(&self, sheet: &mut Sheet) {
        let size = art::BALLOON.size();
        sheet.line(self.center, self.balloon, GREY);
        sheet.sprite(art::BALLOON, corner_of(self.balloon, size));
        sheet.sprite(art::ROBOT, self.picture.top_left());
        sheet.avoid(self.picture);
        sheet.avoid(Rect::from_center(self.balloon, size));
        sheet.avoid_point(self.center);
    }
}

/// What differs from one view of the robot to another.
pub trait RobotView: 'static {
    const NAME: Name;
    fn caption(robot: &Robot) -> Caption;
    fn draw(robot: &Robot, sheet: &mut Sheet);
    fn draw_hitboxes(_: &mut Sheet) {}
}

/// The robot, with one of those views.
pub struct With<V>(Robot, Rules, PhantomData<V>);

impl<V: RobotView> Diagram<Rules> for With<V> {
    const NAME: Name = V::NAME;
    const CONTROLS: &[Control] = &[ROBOT];
    const PITFALLS: &[Wrong<Rules>] = &[Y_UP, CORNER_FOR_CENTER];

    fn new(board: &Board, rules: Rules) -> Self {
        Self(Robot::new(board, rules), rules, PhantomData)
    }

    /// The robot is picked up by its picture, wherever that is drawn.
    fn handle(board: &mut Board, input: &Input, rules: Rules) {
        board.drag(input, &[(ROBOT, Robot::new(board, rules).picture)]);
    }

    fn handles(&self, board: &Board) -> Vec<Handle> {
        let bounds = self.0.picture;
        vec![Handle {
            bounds,
            ..board.handle(ROBOT)
        }]
    }

    fn caption(&self) -> Caption {
        let Robot {
            center,
            picture,
            balloon,
        } = self.0;
        let caption = (self.1.remark)(V::caption(&self.0), center);
        caption.quoting(&[
            ("picture", &picture),
            ("balloon", &balloon),
            ("string", &art::STRING),
        ])
    }

    fn draw(&self, sheet: &mut Sheet) {
        V::draw(&self.0, sheet);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        V::draw_hitboxes(sheet);
        sheet.stroke_rect(self.0.picture, PINK);
        sheet.point(self.0.center, PINK);
    }

    fn state(&self, board: &Board) -> Json {
        state(board, self.1)
    }
}

/// What `--trace` prints, which is the same in every view.
pub fn state(board: &Board, rules: Rules) -> Json {
    let board = board.whole();
    let (robot, pixel) = (Robot::new(&board, rules), tiny::pixel(&board));
    json!({
        "robot": robot.center.json(),
        "corner": robot.picture.top_left().json(),
        "balloon": robot.balloon.json(),
        "pixel": pixel.json(),
        "byte_index": tiny::first_byte(pixel),
        "hit": past_the_line(robot.center),
    })
}
