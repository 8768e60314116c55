//! The test on x alone.

use nearmiss_runtime::view::prelude::*;

use crate::rules::{Rules, in_span};
use crate::shapes::{self, POINT, RECT};
use crate::spans;

pub struct OneAxis {
    point: Vec2,
    area: Rect,
    verdict: Verdict,
}

fn in_columns(point: Vec2, area: Rect) -> bool {
    in_span(point.x, area.left(), area.right())
}

impl Diagram<Rules> for OneAxis {
    const NAME: Name = Name::new("one-axis");
    const CONTROLS: &[Control] = &[POINT, RECT];

    fn new(board: &Board, _: Rules) -> Self {
        let (point, area) = (board.point(POINT), board.rect(RECT));
        let verdict = Verdict::new(in_columns(point, area), "Inside", "Outside");
        Self {
            point,
            area,
            verdict,
        }
    }

    fn caption(&self) -> Caption {
        let (caption, edges) = (
            self.verdict.caption(),
            [self.area.left(), self.area.right()],
        );
        spans::clauses(caption, ["x", "left", "right"], self.point.x, edges)
    }

    fn draw(&self, sheet: &mut Sheet) {
        let point = self.point;
        spans::draw(sheet, point, spans::columns(self.area), self.verdict);
        sheet.label(format!("x = {}", point.x), point + Vec2::Y * 16.0, SKY);
        sheet.brackets();
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        sheet.dots_where(&|point| in_columns(point, self.area));
    }

    fn state(&self, board: &Board) -> Json {
        shapes::state(board, in_columns)
    }
}
