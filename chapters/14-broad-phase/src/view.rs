//! A storm of boxes, searched by the method on the open tab. At the least count, they stand still to
//! be dragged.

use nearmiss_runtime::view::prelude::*;

use crate::pitfalls::{STRAY, TRUNCATE, TWICE};
use crate::rules::Rules;
use crate::search::{ALL_PAIRS, BY_GRID, LIBRARY, SWEEP, Search};
use crate::storm::{ORIGIN, Storm};
use crate::{caption, draw, draw_structure};

const METHOD: Control = Control::tabs("method", "", &[ALL_PAIRS, BY_GRID, SWEEP, LIBRARY], BY_GRID);
const COUNTS: &[Name] = &Name::all(["8", "20", "50", "100", "200", "500", "1000", "2000", "4000"]);
const COUNT: Control =
    Control::steps("count", "How many boxes", COUNTS, Name::new("500")).labelled("boxes");
/// On the screen, where the world's origin is at [`ORIGIN`].
const FEW: &[Control] = Swarm::CONTROLS.split_at(2).1;

#[derive(Clone)]
pub struct Swarm {
    storm: Storm,
    search: Search,
}

impl Swarm {
    fn look(&mut self, board: &Board) {
        let (boxes, cell_size) = if self.is_still(board) {
            let in_world = |&key: &Control| board.rect(key).moved(-ORIGIN);
            (FEW.iter().map(in_world).collect(), 40.0)
        } else {
            (self.storm.boxes(), 16.0)
        };
        self.search.run(board.tab(METHOD), boxes, cell_size);
    }

    fn draw_bars(&self, sheet: &mut Sheet) {
        let score = Some(self.storm.score).filter(|_| !self.is_still(sheet.board));
        draw::bars(&self.search, score, sheet);
        sheet.controls();
    }
}

impl View<Rules> for Swarm {
    const NAME: Name = Name::new("storm");
    const CONTROLS: &[Control] = &[
        METHOD,
        COUNT,
        Control::rect(
            "a",
            "The first box, when there are 8",
            [10.0, 50.0, 24.0, 20.0],
        ),
        Control::rect("b", "The second", [46.0, 130.0, 44.0, 24.0]),
        Control::rect("c", "The third", [70.0, 146.0, 36.0, 26.0]),
        Control::rect("d", "The fourth", [94.0, 46.0, 22.0, 24.0]),
        Control::rect("e", "The fifth", [164.0, 84.0, 16.0, 16.0]),
        Control::rect("f", "The sixth", [184.0, 100.0, 28.0, 16.0]),
        Control::rect("g", "The seventh", [246.0, 126.0, 26.0, 24.0]),
        Control::rect("h", "The eighth", [286.0, 86.0, 26.0, 24.0]),
    ];
    const PITFALLS: &[Wrong<Rules>] = &[TWICE, TRUNCATE, STRAY];

    fn new(setup: &Setup, board: &mut Board, rules: Rules) -> Result<Self, Error> {
        let (storm, search) = (Storm::new(setup.rng()), Search::new(rules));
        let mut swarm = Self { storm, search };
        swarm.storm.resize(board.number(COUNT) as usize);
        swarm.look(board);
        Ok(swarm)
    }

    fn set_rules(&mut self, rules: Rules, board: &Board) {
        self.search.rules = rules;
        self.look(board);
    }

    fn pitfalls(&self, board: &Board) -> &'static [Wrong<Rules>] {
        match board.tab(METHOD) {
            BY_GRID => Self::PITFALLS,
            _ => &[STRAY],
        }
    }

    fn handle(&self, board: &mut Board, input: &Input) {
        board.slide(input);
        let can_drag = self.is_still(board) && !board.is_sliding();
        board.drag(input, &if can_drag { board.grips() } else { Vec::new() });
    }

    fn update(&mut self, input: &Input, board: &Board) {
        if self.is_still(board) {
            return self.look(board);
        }
        self.storm.resize(board.number(COUNT) as usize);
        self.storm.advance(input, board.is_sliding());
        self.look(board);
        self.storm.strike(&self.search.pairs);
    }

    fn is_still(&self, board: &Board) -> bool {
        board.number(COUNT) as usize == FEW.len()
    }

    fn grabs(&self, point: Vec2, board: &Board) -> bool {
        board.grabs(point) || (!self.is_still(board) && self.storm.grabs(point))
    }

    fn handles(&self, board: &Board) -> Vec<Handle> {
        if self.is_still(board) {
            board.handles()
        } else {
            Vec::new()
        }
    }

    fn set(&mut self, _: &Setup, board: &Board) -> Result<(), Error> {
        self.look(board);
        Ok(())
    }

    fn draw(&self, sheet: &mut Sheet) {
        sheet.fill(PAPER);
        draw_structure::structure(&self.search, sheet);
        if self.is_still(sheet.board) {
            self.draw_bars(sheet);
            draw::few(&self.search, sheet);
            sheet.brackets();
        } else {
            draw::storm(&self.storm, sheet);
            self.draw_bars(sheet);
        }
    }

    /// The boxes that are in a pair.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        for index in self.search.pairs.iter().flat_map(|&(a, b)| [a, b]) {
            sheet.stroke_rect(self.search.boxes[index].moved(ORIGIN), PINK);
        }
        if !self.is_still(sheet.board) {
            self.draw_bars(sheet);
        }
    }

    fn caption(&self, _: &Board) -> Caption {
        caption::explain(&self.search)
    }

    fn state(&self, board: &Board) -> Json {
        let fields = json!({
            "method": board.tab(METHOD).id, "count": board.number(COUNT),
            "tests": self.search.tests, "pairs": self.search.pairs.len(),
            "score": self.storm.score, "bumps": self.storm.bumps,
        });
        board.trace(fields, if self.is_still(board) { FEW } else { &[] })
    }
}
