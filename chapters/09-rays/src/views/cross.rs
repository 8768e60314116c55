//! The cross product says which side of a segment a point is on.

use nearmiss_runtime::view::prelude::*;

use super::dot::Dot;
use crate::blue::{self, side};
use crate::rules::Rules;

/// It has the dot view's segment and point.
pub struct Cross(Dot);

impl Diagram<Rules> for Cross {
    const NAME: Name = Name::new("cross");
    const CONTROLS: &[Control] = Dot::CONTROLS;

    fn new(board: &Board, rules: Rules) -> Self {
        Self(Dot::new(board, rules))
    }

    fn caption(&self) -> Caption {
        let Dot { line, point, .. } = self.0;
        let (a, b, side) = (line.arrow(), point - line.start(), side(line, point));
        let place = match side {
            _ if a == Vec2::ZERO => "B is on A, so there are no sides",
            0.0 => "P is in line",
            ..0.0 => "P is on the left",
            _ => "P is on the right",
        };
        let sum = format!("{} * {} - {} * {} = {side}", a.x, b.y, a.y, b.x);
        Caption::new(place)
            .note(blue::arrows(line, point))
            .note(format!("their cross product is {sum}"))
            .quoting(&[("ab", &a), ("ap", &b), ("cross", &side)])
    }

    fn draw(&self, sheet: &mut Sheet) {
        let Dot { line, point, .. } = self.0;
        let corners = [line.start(), line.end(), point + line.arrow(), point];
        sheet.avoid_line(line.start(), line.end());
        sheet.fill_polygon(&corners, YELLOW.with_alpha(40));
        blue::draw_whole_line(sheet, line);
        sheet.arrow(line.start(), point, ORANGE);
        sheet.avoid_point(point);
        let area = format!("area {}", side(line, point).abs());
        sheet.label(area, line.end().midpoint(point), YELLOW);
        let right = line.arrow().normalize_or_zero().perp();
        sheet.label("left: -", line.at(0.5) - right * 70.0, GREY);
        sheet.label("right: +", line.at(0.5) + right * 90.0, GREY);
        sheet.line(line.start(), line.end(), SKY);
        blue::draw_points(sheet, line, &[("P", point)]);
    }

    /// Where P would be on the right.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        sheet.dots_where(&|point| side(self.0.line, point) > 0.0);
    }

    fn state(&self, board: &Board) -> Json {
        self.0.state(board)
    }
}
