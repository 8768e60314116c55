//! The test by centres: on both axes, their distance is less than their reach.

use nearmiss_runtime::view::prelude::*;

use crate::pair::PairView;
use crate::rules::Rules;

pub struct Centers;

impl PairView for Centers {
    const NAME: Name = Name::new("centers");

    fn test(rules: Rules) -> fn(Rect, Rect) -> bool {
        rules.by_centers
    }

    fn clauses(caption: Caption, a: Rect, b: Rect) -> Caption {
        let distance = (a.center() - b.center()).abs();
        let (a, b) = (a.size() / 2.0, b.size() / 2.0);
        let sums = format!("reach on x = {} + {}, on y = {} + {}", a.x, b.x, a.y, b.y);
        (caption.note(sums))
            .edges('x', ("distance", distance.x), ("reach", a.x + b.x))
            .edges('y', ("distance", distance.y), ("reach", a.y + b.y))
            .quoting(&[("distance", &distance), ("reach", &(a + b))])
    }

    fn draw_over(sheet: &mut Sheet, player: Rect, enemy: Rect) {
        let (from, to) = (enemy.center(), player.center());
        let reach = Rect::from_center(from, enemy.size() + player.size());
        let turn = vec2(to.x, from.y);
        sheet.dashed_rect(reach, GREY);
        sheet.line(from, turn, WHITE);
        sheet.line(turn, to, WHITE);
        sheet.point(from, ORANGE);
        sheet.point(to, SKY);

        sheet.avoid_point(from);
        let Vec2 { x, y } = (to - from).abs();
        let (across, down) = (from.midpoint(turn), turn.midpoint(to));
        sheet.label(format!("x: {x}"), across - Vec2::Y * 8.0, WHITE);
        sheet.label(format!("y: {y}"), down + Vec2::X * 20.0, WHITE);
        let Vec2 { x, y } = reach.size() / 2.0;
        let below = from.with_y(reach.bottom() + 9.0);
        sheet.label(format!("reach x: {x}, y: {y}"), below, GREY);
    }
}
