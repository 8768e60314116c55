//! A box against a box: shrink one to its centre, and grow the other by as much.

use nearmiss_runtime::view::prelude::*;

use crate::journey::{Journey, PLAYER, TO, WALL};
use crate::pitfalls::{END_ONLY, ZERO_TIMES_INFINITY};
use crate::rules::Rules;

pub struct Boxes {
    player: Rect,
    wall: Rect,
    grown: Rect,
    journey: Journey,
    rules: Rules,
}

fn shrunk(rect: Rect) -> Rect {
    Rect::from_center(rect.center(), Vec2::ZERO)
}

impl Diagram<Rules> for Boxes {
    const NAME: Name = Name::new("boxes");
    const CONTROLS: &[Control] = &[TO, PLAYER, WALL];
    const PITFALLS: &[Wrong<Rules>] = &[END_ONLY, ZERO_TIMES_INFINITY];

    fn new(board: &Board, rules: Rules) -> Self {
        let (player, wall) = (board.rect(PLAYER), board.rect(WALL));
        let grown = (rules.grow)(wall, player.size());
        let sweep = |motion| (rules.rects_sweep)(shrunk(player), motion, grown);
        let mut journey = Journey::new(player.center(), board, sweep);
        let right = rects_sweep(player, journey.path.arrow(), wall);
        journey.verdict = journey.verdict.against(right.is_some());
        Self {
            player,
            wall,
            grown,
            journey,
            rules,
        }
    }

    fn caption(&self) -> Caption {
        let [from, to] = [self.grown.top_left(), self.grown.bottom_right()].map(pair);
        (self.journey.caption())
            .note(format!("the grown wall is from {from} to {to}"))
            .note(self.journey.outcome())
            .quoting(&[("grown", &self.grown)])
    }

    fn draw(&self, sheet: &mut Sheet) {
        self.journey.draw_path(sheet);
        sheet.rect(self.wall, ORANGE);
        sheet.avoid(self.wall);
        sheet.dashed_rect(self.grown, ORANGE);
        if let Some(travel) = self.journey.draw_travel(sheet, self.player) {
            sheet.stroke_rect(self.player.moved(travel), WHITE);
        }
        sheet.rect(self.player, SKY);
        self.journey.draw_end(sheet);
    }

    /// Where a move could go to and be a hit.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let (dot, sweep) = (shrunk(self.player), self.rules.rects_sweep);
        sheet.dots_where(&|to| sweep(dot, to - dot.top_left(), self.grown).is_some());
    }

    fn state(&self, board: &Board) -> Json {
        let fields = json!({ "hit": self.journey.hit.json() });
        board.trace(fields, &[PLAYER, TO, WALL])
    }
}
