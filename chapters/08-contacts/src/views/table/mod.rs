//! A billiard table. `game.rs` plays it, and `draw.rs` paints it.

mod draw;
mod game;

use nearmiss_runtime::view::prelude::*;

use crate::physics::Ball;
use crate::rules::Rules;
use crate::{explain, pitfalls};
use game::CLOTH;
pub use game::Table;

impl Table {
    /// What is going on, for the trace and for the caption.
    fn doing(&self) -> (&'static str, &'static str) {
        match (self.is_at_rest(), self.is_cleared()) {
            (false, _) => ("rolling", "Rolling"),
            (true, false) => ("aiming", "Take aim"),
            (true, true) => ("cleared", "The table is clear"),
        }
    }
}

impl View<Rules> for Table {
    const NAME: Name = Name::new("table");
    const PITFALLS: &[Wrong<Rules>] = &[pitfalls::BOUNCE_AGAIN];

    fn new(_: &Setup, _: &mut Board, rules: Rules) -> Result<Self, Error> {
        Ok(Self::racked(rules))
    }

    fn set_rules(&mut self, rules: Rules, _: &Board) {
        self.rules = rules;
    }

    fn update(&mut self, input: &Input, _: &Board) {
        self.play(input);
    }

    fn draw(&self, sheet: &mut Sheet) {
        draw::table(self, sheet);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        draw::hitboxes(self, sheet);
    }

    fn caption(&self, _: &Board) -> Caption {
        let caption = Caption::new(self.doing().1);
        let Some(hit) = self.last_hit else {
            return caption.note("there has been no contact yet");
        };
        let (point, depth) = (
            pair(hit.contact.point.round()),
            beside(hit.contact.depth, 0.0),
        );
        let place = format!("the last contact was at {point}, with depth {depth}");
        explain::going_in(caption.note(place), hit.velocity, hit.contact.normal)
    }

    fn grabs(&self, point: Vec2, _: &Board) -> bool {
        !self.is_cleared() && point_in_rect(point, CLOTH.grown(20.0))
    }

    fn status(&self) -> Status {
        Status {
            is_over: self.is_at_rest() && self.is_cleared(),
            actors: self
                .balls
                .iter()
                .map(|ball| ball.circle().bounds())
                .collect(),
            ..Status::default()
        }
    }

    fn state(&self, _: &Board) -> Json {
        let ball = |ball: &Ball| {
            let (position, velocity) = (ball.position.json(), ball.velocity.json());
            json!({ "number": ball.number, "position": position, "velocity": velocity })
        };
        let balls: Json = self.balls.iter().map(ball).collect();
        json!({
            "contact": self.last_hit.map(|hit| hit.contact).json(),
            "table": { "state": self.doing().0, "shots": self.shots, "balls": balls },
        })
    }
}
