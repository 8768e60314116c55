//! The right triangle from the large circle's centre to the point that decides a test.

use nearmiss_runtime::view::prelude::*;

use crate::rules::Rules;

pub struct Triangle {
    pub target: Circle,
    pub to: Vec2,
    /// The distance below which there is a hit.
    pub reach: f32,
    /// What the rules say, and what they should say.
    pub answer: bool,
    pub right: bool,
    pub rules: Rules,
}

impl Triangle {
    /// The squares of the distance and of the reach.
    fn squares(&self) -> (f32, f32) {
        (
            self.to.distance_squared(self.target.center()),
            self.reach * self.reach,
        )
    }

    pub fn verdict(&self) -> Verdict {
        let (distance, reach) = self.squares();
        let no = if distance == reach {
            "Touching"
        } else {
            "Miss"
        };
        Verdict::new(self.answer, "Hit", no).against(self.right)
    }

    /// Adds the sums. `limit` says how the square of the reach is worked out.
    pub fn sums(&self, caption: Caption, limit: &str) -> Caption {
        let Vec2 { x, y } = (self.to - self.target.center()).abs();
        let (distance, reach) = self.squares();
        let reason = if distance == reach {
            "they only touch"
        } else {
            "too far"
        };
        let caption = caption
            .note(format!("distance² = {x}² + {y}² = {distance}"))
            .note(format!("{limit} = {reach}"))
            .clause(&format!("{distance} < {reach}"), self.right)
            .if_not(reason)
            .quoting(&[
                ("to", &self.to),
                ("d", &vec2(x, y)),
                ("d²", &vec2(x * x, y * y)),
                ("distance", &distance.sqrt()),
                ("distance²", &distance),
                ("reach", &self.reach),
                ("reach²", &reach),
            ]);
        (self.rules.remark)(caption, distance, self.reach, self.answer)
    }

    pub fn draw_target(&self, sheet: &mut Sheet) {
        sheet.circle(self.target, if self.answer { YELLOW } else { ORANGE });
    }

    /// `circles` are all that the view has, with the large one first.
    pub fn draw(&self, sheet: &mut Sheet, circles: &[Circle]) {
        let (from, to) = (self.target.center(), self.to);
        let (turn, side, way) = (vec2(to.x, from.y), (to - from).abs(), (to - from).signum());
        if side.min_element() > 8.0 {
            let right_angle = turn + vec2(-way.x, way.y) * 2.5 + 0.5;
            sheet.stroke_rect(Rect::from_center(right_angle, Vec2::splat(6.0)), GREY);
        }
        sheet.dashed_line(from, turn, WHITE);
        sheet.dashed_line(turn, to, WHITE);
        sheet.line(from, to, WHITE);
        sheet.point(from, ORANGE);
        sheet.point(to, SKY);
        (self.rules.show)(sheet, self.reach, circles);

        sheet.verdict(self.verdict());
        sheet.avoid_point(from);
        sheet.avoid_point(to);
        for other in &circles[1..] {
            sheet.avoid(other.bounds());
        }
        // Each short side's length goes beside it, outside the triangle.
        let by_dx = from.midpoint(turn) - Vec2::Y * 8.0 * way.y;
        let by_dy = turn.midpoint(to) + Vec2::X * 22.0 * way.x;
        sheet.label(format!("dx {}", side.x), by_dx, WHITE);
        sheet.label(format!("dy {}", side.y), by_dy, WHITE);
        let away = from - Vec2::Y * way.y * (self.reach + 9.0);
        sheet.label(format!("radius {}", self.target.radius()), away, ORANGE);
        sheet.brackets();
    }
}
