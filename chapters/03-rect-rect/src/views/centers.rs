//! The test by centres: on both axes, their distance is less than their reach.

use nearmiss_runtime::view::prelude::*;

use crate::pair::{ENEMY, PLAYER, Pair};
use crate::pitfalls::{CORNERS_ONLY, ONE_SIDE};
use crate::rules::Rules;

pub struct Centers(Pair);

impl Diagram<Rules> for Centers {
    const NAME: Name = Name::new("centers");
    const CONTROLS: &[Control] = &[PLAYER, ENEMY];
    const PITFALLS: &[Wrong<Rules>] = &[CORNERS_ONLY, ONE_SIDE];

    fn new(board: &Board, rules: Rules) -> Self {
        Self(Pair::new(board, PLAYER, rules.by_centers, rules))
    }

    fn caption(&self) -> Caption {
        self.0.caption(|caption, a, b| {
            let distance = (a.center() - b.center()).abs();
            let (a, b) = (a.size() / 2.0, b.size() / 2.0);
            let sums = format!("reach on x = {} + {}, on y = {} + {}", a.x, b.x, a.y, b.y);
            (caption.note(sums))
                .edges('x', ("distance", distance.x), ("reach", a.x + b.x))
                .edges('y', ("distance", distance.y), ("reach", a.y + b.y))
        })
    }

    fn draw(&self, sheet: &mut Sheet) {
        let Pair { player, enemy, .. } = self.0;
        let (from, to) = (enemy.center(), player.center());
        let reach = Rect::from_center(from, enemy.size() + player.size());
        let turn = vec2(to.x, from.y);
        self.0.draw(sheet);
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

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        self.0.draw_hitboxes(sheet);
    }

    fn state(&self, _: &Board) -> Json {
        self.0.state()
    }
}
