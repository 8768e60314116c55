//! What every diagram has: a shape on its way to a point, and what it hits.

use nearmiss_runtime::view::prelude::*;

pub const TO: Control = Control::point(
    "to",
    "Where the moving shape's centre is going",
    270.0,
    100.0,
);
pub const PLAYER: Control = Control::rect("player", "The box that moves", [20.0, 90.0, 20.0, 20.0]);
pub const WALL: Control =
    Control::rect("wall", "The rectangle in the way", [172.0, 60.0, 6.0, 80.0]);

pub struct Journey {
    /// The path of the moving shape's centre, if nothing stops it.
    pub path: Segment,
    pub hit: Option<Hit>,
    pub verdict: Verdict,
}

impl Journey {
    /// `sweep` says what a motion hits.
    pub fn new(from: Vec2, board: &Board, sweep: impl Fn(Vec2) -> Option<Hit>) -> Self {
        let path = Segment::new(from, board.point(TO));
        let hit = sweep(path.arrow());
        let verdict = Verdict::new(hit.is_some(), "Hit", "Miss");
        Self { path, hit, verdict }
    }

    pub fn caption(&self) -> Caption {
        let motion = format!("the motion is {}", pair(self.path.arrow()));
        (self.verdict.caption().note(motion))
            .quoting(&[("motion", &self.path.arrow()), ("hit", &self.hit)])
    }

    pub fn outcome(&self) -> String {
        let Some(Hit { time, normal }) = self.hit else {
            return "it gets all the way".to_owned();
        };
        let (place, time, normal) = (pair(self.path.at(time)), number(time), pair(normal));
        format!("time {time}, with the centre at {place}, normal {normal}")
    }

    pub fn draw_path(&self, sheet: &mut Sheet) {
        sheet.avoid_point(self.path.end());
        sheet.avoid_line(self.path.start(), self.path.end());
        sheet.dashed_line(self.path.start(), self.path.end(), SKY);
    }

    /// Draws the centre's way as far as its hit, and gives how far that is.
    pub fn draw_travel(&self, sheet: &mut Sheet, mover: Rect) -> Option<Vec2> {
        let (path, time) = (self.path, self.hit.map_or(1.0, |hit| hit.time));
        if time.is_nan() {
            let above = path.at(0.5) - Vec2::Y * 24.0;
            sheet.label("time NaN: the box is nowhere", above, RED);
            return None;
        }
        sheet.avoid(mover.moved(path.arrow() * time));
        sheet.line(path.start(), path.at(time), SKY);
        if let Some(hit) = self.hit {
            sheet.hit(path.at(time), hit);
        }
        Some(path.arrow() * time)
    }

    pub fn draw_end(&self, sheet: &mut Sheet) {
        sheet.verdict(self.verdict);
        sheet.point(self.path.end(), SKY);
        sheet.brackets();
        sheet.label("to", self.path.end() + Vec2::Y * 17.0, SKY);
    }
}
