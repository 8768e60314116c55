//! How high one jump goes, by delta time and by fixed steps.

use nearmiss_runtime::view::prelude::*;

use crate::rules::Rules;
use crate::time::{self, Method, RATE};

const SIDES: [(&str, Method); 2] = [
    ("by delta time", time::by_delta_time),
    ("by fixed steps", time::by_fixed_steps),
];
/// In pixels: the y of the floor, and the height of a ledge that is meant to be out of reach.
const FLOOR: f32 = 170.0;
const LEDGE: f32 = 108.0;

pub struct Jump {
    rate: i32,
    paths: [Vec<Vec2>; 2],
    heights: [f32; 2],
}

impl Diagram<Rules> for Jump {
    const NAME: Name = Name::new("jump");
    const CONTROLS: &[Control] = &[RATE];

    fn new(board: &Board, _: Rules) -> Self {
        let rate = board.number(RATE);
        let paths = SIDES.map(|(_, method)| time::first_second(method, rate));
        let height = |path: &Vec<Vec2>| path.iter().fold(0.0, |most, at| (-at.y).max(most)).round();
        let heights = paths.each_ref().map(height);
        Self {
            rate,
            paths,
            heights,
        }
    }

    fn caption(&self) -> Caption {
        let mut caption = Caption::new(format!("One jump, at {} frames a second", self.rate));
        for ((name, _), height) in SIDES.iter().zip(self.heights) {
            caption = caption.clause(
                &format!("{name}, {height} px < ledge {LEDGE}"),
                height < LEDGE,
            );
        }
        caption.quoting(&[
            ("frames", &self.rate.to_string()),
            ("height", &self.heights[0]),
        ])
    }

    fn draw(&self, sheet: &mut Sheet) {
        sheet.fill(PAPER);
        sheet.fill_rect(Rect::new(0.0, FLOOR, 320.0, 2.0), GREY);
        for (side, (name, _)) in SIDES.iter().enumerate() {
            let (start, height) = (vec2(20.0 + 160.0 * side as f32, FLOOR), self.heights[side]);
            let ledge = Rect::new(start.x + 90.0, FLOOR - LEDGE, 36.0, LEDGE);
            sheet.rect(ledge, ORANGE);
            sheet.dashed_line(vec2(start.x, ledge.top()), ledge.top_left(), ORANGE);
            for &place in self.paths[side].iter().filter(|place| place.y <= 0.0) {
                sheet.fill_circle(Circle::new(start + place, 1.5), SKY);
            }
            let (color, top) = (
                if height < LEDGE { SKY } else { RED },
                start + vec2(40.0, -126.0),
            );
            sheet.text(&format!("{height} px"), top, small(color).centered());
            sheet.text(name, start + vec2(60.0, 14.0), small(WHITE).centered());
        }
    }

    /// How high each has gone.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        for (height, side) in self.heights.into_iter().zip(0..) {
            sheet.stroke_rect(
                Rect::new(20.0 + 160.0 * side as f32, FLOOR, 84.0, -height),
                PINK,
            );
        }
    }

    fn state(&self, board: &Board) -> Json {
        board.trace(json!({ "heights": self.heights }), Self::CONTROLS)
    }
}
