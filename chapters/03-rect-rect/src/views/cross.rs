//! The edges view with a tall pole, which can cross the enemy with no corner inside it.

use nearmiss_runtime::view::prelude::*;

use super::edges::Edges;
use crate::pair::PairView;
use crate::rules::Rules;

pub struct Cross;

impl PairView for Cross {
    const NAME: Name = Name::new("cross");
    const PLAYER: Control = Control::rect(
        "pole",
        "The player in the cross view",
        [80.0, 20.0, 20.0, 120.0],
    );

    fn test(rules: Rules) -> fn(Rect, Rect) -> bool {
        rules.by_edges
    }

    fn clauses(caption: Caption, player: Rect, enemy: Rect) -> Caption {
        Edges::clauses(caption, player, enemy)
    }

    fn draw_under(sheet: &mut Sheet, player: Rect, enemy: Rect) {
        Edges::draw_under(sheet, player, enemy);
    }

    fn draw_over(sheet: &mut Sheet, player: Rect, enemy: Rect) {
        Edges::draw_over(sheet, player, enemy);
    }
}
