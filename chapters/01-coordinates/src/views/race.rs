//! How far a robot runs in one second, by each way of keeping time.

use nearmiss_runtime::view::prelude::*;

use crate::art::ROBOT;
use crate::rules::Rules;
use crate::time::{self, Method, RATE};

const LANES: [(&str, Method); 3] = [
    ("by the frame", time::by_the_frame),
    ("by delta time", time::by_delta_time),
    ("by fixed steps", time::by_fixed_steps),
];
/// The x at which each starts, and how far it is meant to run.
const START: f32 = 14.0;
const MEANT: f32 = 120.0;

pub struct Race {
    rate: i32,
    paths: [Vec<Vec2>; 3],
    distances: [f32; 3],
}

impl Diagram<Rules> for Race {
    const NAME: Name = Name::new("race");
    const CONTROLS: &[Control] = &[RATE];

    fn new(board: &Board, _: Rules) -> Self {
        let rate = board.number(RATE);
        let paths = LANES.map(|(_, method)| time::first_second(method, rate));
        let distances = paths.each_ref().map(|path| path[path.len() - 1].x.round());
        Self {
            rate,
            paths,
            distances,
        }
    }

    fn caption(&self) -> Caption {
        let mut caption = Caption::new(format!("One second, at {} frames a second", self.rate));
        for ((name, _), distance) in LANES.iter().zip(self.distances) {
            caption = caption.clause(
                &format!("{name}, {distance} px = {MEANT}"),
                distance == MEANT,
            );
        }
        caption.quoting(&[
            ("frames", &self.rate.to_string()),
            ("distance", &self.distances[0]),
        ])
    }

    fn draw(&self, sheet: &mut Sheet) {
        sheet.fill(PAPER);
        sheet.dashed_line(vec2(START + MEANT, 4.0), vec2(START + MEANT, 196.0), YELLOW);
        for (lane, (name, _)) in LANES.iter().enumerate() {
            let floor = vec2(START, 56.0 + 64.0 * lane as f32);
            sheet.text(name, floor - vec2(0.0, 48.0), small(WHITE));
            for place in &self.paths[lane] {
                sheet.fill_rect(Rect::new(START + place.x, floor.y + 1.0, 1.0, 5.0), ORANGE);
            }
            sheet.sprite(ROBOT, floor + vec2(self.distances[lane] - 16.0, -32.0));
        }
    }

    /// How far each has gone.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        for (distance, lane) in self.distances.into_iter().zip(0..) {
            sheet.stroke_rect(
                Rect::new(START, 24.0 + 64.0 * lane as f32, distance, 32.0),
                PINK,
            );
        }
    }

    fn state(&self, board: &Board) -> Json {
        board.trace(json!({ "distances": self.distances }), Self::CONTROLS)
    }
}
