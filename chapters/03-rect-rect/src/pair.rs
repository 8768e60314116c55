//! The two rectangles that every view tests.

use std::marker::PhantomData;

use nearmiss_runtime::view::prelude::*;

use crate::pitfalls::{CORNERS_ONLY, ONE_SIDE};
use crate::rules::Rules;

const PLAYER: Control = Control::rect("player", "The player's rectangle", [16.0, 60.0, 20.0, 20.0]);
const ENEMY: Control = Control::rect("enemy", "The enemy's rectangle", [40.0, 40.0, 100.0, 70.0]);

/// What differs from one view of the pair to another.
pub trait PairView: Sized + 'static {
    const NAME: Name;
    const PLAYER: Control = PLAYER;
    /// Which of the rules it shows.
    fn test(rules: Rules) -> fn(Rect, Rect) -> bool;
    fn clauses(caption: Caption, player: Rect, enemy: Rect) -> Caption;
    /// What goes under the rectangles, and over them.
    fn draw_under(_: &mut Sheet, _player: Rect, _enemy: Rect) {}
    fn draw_over(sheet: &mut Sheet, player: Rect, enemy: Rect);
}

/// The two rectangles, in one of those views.
pub struct Pair<V> {
    player: Rect,
    enemy: Rect,
    rules: Rules,
    view: PhantomData<V>,
}

impl<V: PairView> Pair<V> {
    fn verdict(&self) -> Verdict {
        let (a, b) = (self.player, self.enemy);
        let only_touch = rects_intersect(a, b) && !rects_overlap(a, b);
        let no = if only_touch { "Touching" } else { "Apart" };
        Verdict::new(V::test(self.rules)(a, b), "Overlap", no).against(rects_overlap(a, b))
    }
}

impl<V: PairView> Diagram<Rules> for Pair<V> {
    const NAME: Name = V::NAME;
    const CONTROLS: &[Control] = &[V::PLAYER, ENEMY];
    const PITFALLS: &[Wrong<Rules>] = &[CORNERS_ONLY, ONE_SIDE];

    fn new(board: &Board, rules: Rules) -> Self {
        Self {
            player: board.rect(V::PLAYER),
            enemy: board.rect(ENEMY),
            rules,
            view: PhantomData,
        }
    }

    fn caption(&self) -> Caption {
        let caption = V::clauses(self.verdict().caption(), self.player, self.enemy);
        (self.rules.remark)(caption, self.player, self.enemy)
    }

    fn draw(&self, sheet: &mut Sheet) {
        V::draw_under(sheet, self.player, self.enemy);
        sheet.rect(self.enemy, ORANGE);
        sheet.rect(self.player, SKY);
        if let Some(both) = shared(self.player, self.enemy) {
            sheet.hatch(both, YELLOW);
        }
        (self.rules.show)(sheet, self.player, self.enemy);
        sheet.brackets();
        sheet.verdict(self.verdict());
        sheet.avoid(self.player);
        V::draw_over(sheet, self.player, self.enemy);
    }

    /// A dot marks each place where the player's centre would give a hit.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let at_origin = self.player.moved(-self.player.center());
        sheet.dots_where(&|point| V::test(self.rules)(at_origin.moved(point), self.enemy));
    }

    fn state(&self, _: &Board) -> Json {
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
