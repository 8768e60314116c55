//! The same test on a tall pole, which can cross the enemy with no corner inside it.

use nearmiss_runtime::view::prelude::*;

use crate::pair::{ENEMY, Pair};
use crate::pitfalls::{CORNERS_ONLY, ONE_SIDE};
use crate::rules::Rules;
use crate::shadows;

const POLE: Control = Control::rect(
    "pole",
    "The player in the cross view",
    [80.0, 20.0, 20.0, 120.0],
);

pub struct Cross(Pair);

impl Diagram<Rules> for Cross {
    const NAME: Name = Name::new("cross");
    const CONTROLS: &[Control] = &[POLE, ENEMY];
    const PITFALLS: &[Wrong<Rules>] = &[CORNERS_ONLY, ONE_SIDE];

    fn new(board: &Board, rules: Rules) -> Self {
        Self(Pair::new(board, POLE, rules.by_edges, rules))
    }

    fn caption(&self) -> Caption {
        self.0.caption(shadows::clauses)
    }

    fn draw(&self, sheet: &mut Sheet) {
        shadows::draw(sheet, &self.0);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        self.0.draw_hitboxes(sheet);
    }

    fn state(&self, _: &Board) -> Json {
        self.0.state()
    }
}
