//! Two circles, whose reach is both radii together.

use nearmiss_runtime::view::prelude::*;

use crate::pitfalls::{BOUNDING_BOX, NOT_SQUARED};
use crate::rules::Rules;
use crate::shapes::{self, BALL, TARGET};
use crate::triangle::Triangle;

pub struct TwoCircles {
    ball: Circle,
    triangle: Triangle,
}

impl Diagram<Rules> for TwoCircles {
    const NAME: Name = Name::new("circle");
    const CONTROLS: &[Control] = &[BALL, TARGET];
    const PITFALLS: &[Wrong<Rules>] = &[NOT_SQUARED, BOUNDING_BOX];

    fn new(board: &Board, rules: Rules) -> Self {
        let (ball, target) = (board.circle(BALL), board.circle(TARGET));
        let triangle = Triangle {
            target,
            to: ball.center(),
            reach: ball.radius() + target.radius(),
            answer: (rules.circles_overlap)(ball, target),
            right: circles_overlap(ball, target),
            rules,
        };
        Self { ball, triangle }
    }

    fn caption(&self) -> Caption {
        let (ball, test) = (&self.ball, &self.triangle);
        let limit = format!("reach² = ({} + {})²", ball.radius(), test.target.radius());
        test.sums(test.verdict().caption(), &limit)
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (ball, test) = (&self.ball, &self.triangle);
        let reach = Circle::new(test.target.center(), test.reach);
        test.draw_target(sheet);
        sheet.stroke_circle(reach, GREY.with_alpha(110));
        sheet.circle(*ball, SKY);
        test.draw(sheet, &[test.target, *ball]);
    }

    /// A dot marks each place where the ball's centre would give a hit.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let (ball, test) = (&self.ball, &self.triangle);
        let overlap = test.rules.circles_overlap;
        sheet.dots_where(&|at| overlap(Circle::new(at, ball.radius()), test.target));
    }

    fn state(&self, board: &Board) -> Json {
        shapes::state(board, self.triangle.answer)
    }
}
