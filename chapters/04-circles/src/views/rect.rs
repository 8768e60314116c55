//! A circle against a rectangle, which is judged by its closest point.

use nearmiss_runtime::view::prelude::*;

use crate::pitfalls::{BOUNDING_BOX, NOT_SQUARED};
use crate::rules::Rules;
use crate::shapes::{self, BLOCK, TARGET};
use crate::triangle::Triangle;

pub struct OneRect {
    block: Rect,
    triangle: Triangle,
}

impl Diagram<Rules> for OneRect {
    const NAME: Name = Name::new("rect");
    const CONTROLS: &[Control] = &[TARGET, BLOCK];
    const PITFALLS: &[Wrong<Rules>] = &[NOT_SQUARED, BOUNDING_BOX];

    fn new(board: &Board, rules: Rules) -> Self {
        let (target, block) = (board.circle(TARGET), board.rect(BLOCK));
        let triangle = Triangle {
            target,
            to: block.closest_point(target.center()),
            reach: target.radius(),
            answer: (rules.circle_rect_overlap)(target, block),
            right: circle_rect_overlap(target, block),
            rules,
        };
        Self { block, triangle }
    }

    fn caption(&self) -> Caption {
        let (test, closest) = (
            &self.triangle,
            format!("closest point = {}", pair(self.triangle.to)),
        );
        let limit = format!("radius² = {}²", test.reach);
        test.sums(test.verdict().caption().note(closest), &limit)
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (block, test) = (&self.block, &self.triangle);
        test.draw_target(sheet);
        sheet.rect(*block, SKY);
        test.draw(sheet, &[test.target]);
    }

    /// A dot marks each place where the circle's centre would give a hit.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let (block, test) = (&self.block, &self.triangle);
        let overlap = test.rules.circle_rect_overlap;
        sheet.dots_where(&|at| overlap(Circle::new(at, test.reach), *block));
    }

    fn state(&self, board: &Board) -> Json {
        shapes::state(board, self.triangle.answer)
    }
}
