//! The whole test: the point is in the columns, and in the rows.

use nearmiss_runtime::view::prelude::*;

use crate::pitfalls::OR_FOR_AND;
use crate::rules::Rules;
use crate::shapes::{self, POINT, RECT};
use crate::spans;

pub struct BothAxes {
    point: Vec2,
    area: Rect,
    test: fn(Vec2, Rect) -> bool,
}

impl BothAxes {
    fn verdict(&self) -> Verdict {
        let (answer, right) = (
            (self.test)(self.point, self.area),
            point_in_rect(self.point, self.area),
        );
        Verdict::new(answer, "Inside", "Outside").against(right)
    }
}

impl Diagram<Rules> for BothAxes {
    const NAME: Name = Name::new("both-axes");
    const CONTROLS: &[Control] = &[POINT, RECT];
    const PITFALLS: &[Wrong<Rules>] = &[OR_FOR_AND];

    fn new(board: &Board, rules: Rules) -> Self {
        Self {
            point: board.point(POINT),
            area: board.rect(RECT),
            test: rules.point_in_rect,
        }
    }

    fn caption(&self) -> Caption {
        let (Vec2 { x, y }, area, caption) = (self.point, self.area, self.verdict().caption());
        let (across, down) = ([area.left(), area.right()], [area.top(), area.bottom()]);
        let caption = spans::clauses(caption, ["x", "left", "right"], x, across);
        spans::clauses(caption, ["y", "top", "bottom"], y, down)
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (point, area) = (self.point, self.area);
        let rows = Rect::new(0.0, area.top(), AREA.width(), area.height());
        sheet.fill_rect(spans::columns(area), ORANGE.with_alpha(24));
        sheet.fill_rect(rows, ORANGE.with_alpha(24));
        spans::draw(sheet, point, area, self.verdict());
        for (name, y) in [("top", area.top()), ("bottom", area.bottom())] {
            sheet.label(format!("{name} {y}"), vec2(200.0, y), ORANGE);
        }
        sheet.label(pair(point), point + Vec2::Y * 16.0, SKY);
        sheet.brackets();
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        sheet.dots_where(&|point| (self.test)(point, self.area));
    }

    fn state(&self, board: &Board) -> Json {
        shapes::state(board, self.test)
    }
}
