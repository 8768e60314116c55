//! The test by edges: two rectangles overlap if their shadows do, on both axes.

use nearmiss_runtime::view::prelude::*;

use crate::pair::{ENEMY, PLAYER, Pair};
use crate::pitfalls::{CORNERS_ONLY, ONE_SIDE};
use crate::rules::Rules;
use crate::shadows;

pub struct Edges(Pair);

impl Diagram<Rules> for Edges {
    const NAME: Name = Name::new("edges");
    const CONTROLS: &[Control] = &[PLAYER, ENEMY];
    const PITFALLS: &[Wrong<Rules>] = &[CORNERS_ONLY, ONE_SIDE];

    fn new(board: &Board, rules: Rules) -> Self {
        Self(Pair::new(board, PLAYER, rules.by_edges, rules))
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
