use nearmiss::Vec2;

use super::Status;
use super::entry::{Plain, View, Wrong};
use crate::controls::{Board, Handle};
use crate::name::Name;
use crate::sheet::Sheet;
use crate::{Caption, Error, Input, Setting, Setup};

/// The methods of [`View`], in a form that can be boxed.
pub(super) trait AnyView<Rules: 'static>: Plain {
    fn boxed_clone(&self) -> Box<dyn AnyView<Rules>>;
    fn set_rules(&mut self, rules: Rules, board: &Board);
    fn open(&mut self, place: Name);
    fn update(&mut self, input: &Input, board: &mut Board);
    fn draw(&self, sheet: &mut Sheet);
    fn draw_hitboxes(&self, sheet: &mut Sheet);
    fn caption(&self, board: &Board) -> Caption;
    fn pitfalls(&self, board: &Board) -> &'static [Wrong<Rules>];
    fn is_still(&self, board: &Board) -> bool;
    fn grabs(&self, point: Vec2, board: &Board) -> bool;
    fn handles(&self, board: &Board) -> Vec<Handle>;
    fn near_misses(&self, point: Vec2, board: &Board) -> Vec<Setting>;
    fn set(&mut self, setup: &Setup, board: &Board) -> Result<(), Error>;
    fn pointed_at(&self, pointer: Vec2) -> Option<(Setting, String)>;
    fn status(&self) -> Status;
    // A page has no use for these two, and is smaller without the code behind them.
    #[cfg(not(target_family = "wasm"))]
    fn state(&self, board: &Board) -> crate::Json;
    #[cfg(not(target_family = "wasm"))]
    fn answer(&self, question: &str) -> Result<String, String>;
}

impl<Rules: 'static, V: View<Rules>> AnyView<Rules> for V {
    fn boxed_clone(&self) -> Box<dyn AnyView<Rules>> {
        Box::new(self.clone())
    }

    fn set_rules(&mut self, rules: Rules, board: &Board) {
        View::set_rules(self, rules, board);
    }

    fn open(&mut self, place: Name) {
        View::open(self, place);
    }

    fn update(&mut self, input: &Input, board: &mut Board) {
        if let Some(click) = input.click() {
            board.pass_over(self.near_misses(click, board));
        }
        self.handle(board, input);
        View::update(self, input, board);
    }

    fn draw(&self, sheet: &mut Sheet) {
        View::draw(self, sheet);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        View::draw_hitboxes(self, sheet);
    }

    fn caption(&self, board: &Board) -> Caption {
        View::caption(self, board)
    }

    fn pitfalls(&self, board: &Board) -> &'static [Wrong<Rules>] {
        View::pitfalls(self, board)
    }

    fn is_still(&self, board: &Board) -> bool {
        View::is_still(self, board)
    }

    fn grabs(&self, point: Vec2, board: &Board) -> bool {
        View::grabs(self, point, board)
    }

    fn handles(&self, board: &Board) -> Vec<Handle> {
        View::handles(self, board)
    }

    fn near_misses(&self, point: Vec2, board: &Board) -> Vec<Setting> {
        board.near_misses(point, &|shape| self.covers(shape, point, board))
    }

    fn set(&mut self, setup: &Setup, board: &Board) -> Result<(), Error> {
        View::set(self, setup, board)
    }

    fn pointed_at(&self, pointer: Vec2) -> Option<(Setting, String)> {
        View::pointed_at(self, pointer)
    }

    fn status(&self) -> Status {
        View::status(self)
    }

    #[cfg(not(target_family = "wasm"))]
    fn state(&self, board: &Board) -> crate::Json {
        View::state(self, board)
    }

    #[cfg(not(target_family = "wasm"))]
    fn answer(&self, question: &str) -> Result<String, String> {
        View::answer(self, question)
    }
}

impl<Rules: 'static> Clone for Box<dyn AnyView<Rules>> {
    fn clone(&self) -> Self {
        (**self).boxed_clone()
    }
}
