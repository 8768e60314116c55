//! A point against a circle.

use nearmiss_runtime::view::prelude::*;

use crate::pitfalls::{BOUNDING_BOX, NOT_SQUARED};
use crate::rules::Rules;
use crate::shapes::{self, POINT, TARGET};
use crate::triangle::Triangle;

pub struct OnePoint(Triangle);

impl Diagram<Rules> for OnePoint {
    const NAME: Name = Name::new("point");
    const CONTROLS: &[Control] = &[POINT, TARGET];
    const PITFALLS: &[Wrong<Rules>] = &[NOT_SQUARED, BOUNDING_BOX];

    fn new(board: &Board, rules: Rules) -> Self {
        let (point, target) = (board.point(POINT), board.circle(TARGET));
        Self(Triangle {
            target,
            to: point,
            reach: target.radius(),
            answer: (rules.point_in_circle)(point, target),
            right: point_in_circle(point, target),
            rules,
        })
    }

    fn caption(&self) -> Caption {
        let limit = format!("radius² = {}²", self.0.reach);
        self.0.sums(self.0.verdict().caption(), &limit)
    }

    fn draw(&self, sheet: &mut Sheet) {
        self.0.draw_target(sheet);
        self.0.draw(sheet, &[self.0.target]);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        sheet.dots_where(&|point| (self.0.rules.point_in_circle)(point, self.0.target));
    }

    fn state(&self, board: &Board) -> Json {
        shapes::state(board, self.0.answer)
    }
}
