//! The two rectangles that every view tests.

use nearmiss_runtime::view::prelude::*;

use crate::rules::Rules;

pub const PLAYER: Control =
    Control::rect("player", "The player's rectangle", [16.0, 60.0, 20.0, 20.0]);
pub const ENEMY: Control =
    Control::rect("enemy", "The enemy's rectangle", [40.0, 40.0, 100.0, 70.0]);

pub struct Pair {
    pub player: Rect,
    pub enemy: Rect,
    test: fn(Rect, Rect) -> bool,
    rules: Rules,
}

impl Pair {
    pub fn new(board: &Board, player: Control, test: fn(Rect, Rect) -> bool, rules: Rules) -> Self {
        Self {
            player: board.rect(player),
            enemy: board.rect(ENEMY),
            test,
            rules,
        }
    }

    fn verdict(&self) -> Verdict {
        let (a, b) = (self.player, self.enemy);
        let only_touch = rects_intersect(a, b) && !rects_overlap(a, b);
        let no = if only_touch { "Touching" } else { "Apart" };
        Verdict::new((self.test)(a, b), "Overlap", no).against(rects_overlap(a, b))
    }

    /// The verdict, with a view's own `clauses`.
    pub fn caption(&self, clauses: fn(Caption, Rect, Rect) -> Caption) -> Caption {
        let caption = clauses(self.verdict().caption(), self.player, self.enemy);
        (self.rules.remark)(caption, self.player, self.enemy)
    }

    pub fn draw(&self, sheet: &mut Sheet) {
        sheet.rect(self.enemy, ORANGE);
        sheet.rect(self.player, SKY);
        if let Some(both) = shared(self.player, self.enemy) {
            sheet.hatch(both, YELLOW);
        }
        (self.rules.show)(sheet, self.player, self.enemy);
        sheet.brackets();
        sheet.verdict(self.verdict());
        sheet.avoid(self.player);
    }

    /// A dot marks each place where the player's centre would give a hit.
    pub fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let at_origin = self.player.moved(-self.player.center());
        sheet.dots_where(&|point| (self.test)(at_origin.moved(point), self.enemy));
    }

    pub fn state(&self) -> Json {
        json!({
            "player": self.player.json(),
            "enemy": self.enemy.json(),
            "hit": self.verdict().is_yes,
            "intersect": rects_intersect(self.player, self.enemy),
        })
    }
}

/// The area that is in both rectangles.
pub fn shared(a: Rect, b: Rect) -> Option<Rect> {
    let [from, to] = [b.top_left(), b.bottom_right()].map(|corner| a.closest_point(corner));
    rects_overlap(a, b).then(|| Rect::from_corners(from, to))
}
