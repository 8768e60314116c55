//! A museum to rob. `museum.rs` plays it, and `draw.rs` paints it.

mod art;
mod draw;
mod museum;

use nearmiss_runtime::view::prelude::*;

use crate::rules::Rules;
use crate::sight::{RANGE, WIDEST, cast};
pub use museum::Museum;
use museum::{COVER, FLOOR, Guard};

impl View<Rules> for Museum {
    const NAME: Name = Name::new("guard");

    fn new(_: &Setup, _: &mut Board, _: Rules) -> Result<Self, Error> {
        Ok(Self::closed_for_the_night())
    }

    fn set_rules(&mut self, _: Rules, _: &Board) {}

    fn update(&mut self, input: &Input, _: &Board) {
        self.play(input);
    }

    fn draw(&self, sheet: &mut Sheet) {
        draw::museum(self, sheet);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        draw::hitboxes(self, sheet);
    }

    /// For a guard who sees the thief, or else the nearer one.
    fn caption(&self, _: &Board) -> Caption {
        let (thief, [a, b]) = (self.thief.center(), self.guards);
        let rank = |guard: Guard| (!guard.sees(self.thief), guard.eye.distance(thief));
        let guard = if rank(a) <= rank(b) { a } else { b };
        let ray = Segment::new(guard.eye, thief);
        let (distance, hit) = (ray.arrow().length(), cast(ray, COVER));
        let dot = guard.facing.dot(ray.arrow().normalize_or(guard.facing));
        let near = format!("near: distance {} < range {RANGE}", distance.floor());
        let in_front = format!("in front: dot product {} > {WIDEST}", beside(dot, WIDEST));
        let time = number(hit.map_or(1.0, |hit| hit.time));
        (Verdict::new(guard.sees(self.thief), "Seen", "Hidden").caption())
            .clause(&near, distance < RANGE)
            .clause(&in_front, dot > WIDEST)
            .clause("nothing in the way", hit.is_none())
            .if_not(&format!("a hit at time {time}"))
    }

    fn grabs(&self, point: Vec2, _: &Board) -> bool {
        !self.status().is_over && point_in_rect(point, FLOOR)
    }

    fn status(&self) -> Status {
        Status {
            is_over: self.is_caught() || self.has_escaped(),
            ..Status::default()
        }
    }

    fn state(&self, _: &Board) -> Json {
        let state = match (self.is_caught(), self.has_escaped()) {
            (true, _) => "caught",
            (_, true) => "escaped",
            _ => "play",
        };
        let guard =
            |guard: Guard| json!({ "eye": guard.eye.json(), "sees": guard.sees(self.thief) });
        json!({ "museum": {
            "state": state,
            "thief": self.thief.center().json(),
            "guards": self.guards.map(guard),
            "gems": self.gems.len(),
            "alarm": self.alarm,
        } })
    }
}
