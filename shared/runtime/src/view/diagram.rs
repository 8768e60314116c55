//! The usual kind of view, which has no state but its controls.

use std::marker::PhantomData;

use nearmiss::Vec2;

use super::entry::{Entry, Plain, View, Wrong};
use crate::controls::{Board, Control, Handle};
use crate::name::Name;
use crate::sheet::Sheet;
use crate::{Caption, Error, Input, Json, Setup, json};

/// A picture of one idea. It is made afresh, from its controls and the rules, whenever it is needed.
pub trait Diagram<Rules: Copy + Plain>: Sized + 'static {
    /// Its tab, and what follows `--view`.
    const NAME: Name;
    /// What the reader can work. Where shapes overlap, a click takes the earliest.
    const CONTROLS: &[Control];
    /// The pitfalls that act on it.
    const PITFALLS: &[Wrong<Rules>] = &[];
    /// Its entry in the chapter's list. Leave this as it is.
    const VIEW: Entry<Rules> = Entry::of::<Still<Self, Rules>>();

    /// Reads the controls, and asks the rules about them.
    fn new(board: &Board, rules: Rules) -> Self;

    /// Draws it on squared paper.
    fn draw(&self, sheet: &mut Sheet);

    /// The condition being taught, with the present numbers filled in.
    fn caption(&self) -> Caption;

    /// Draws, over the picture, what the collision tests really see.
    fn draw_hitboxes(&self, _sheet: &mut Sheet) {}

    /// Its fields in a trace.
    fn state(&self, board: &Board) -> Json {
        board.trace(json!({}), Self::CONTROLS)
    }

    /// Lets the input work the controls.
    fn handle(board: &mut Board, input: &Input, _rules: Rules) {
        board.update(input);
    }

    /// Whether a press at `point` would start a drag.
    fn grabs(point: Vec2, board: &Board) -> bool {
        board.grabs(point)
    }

    /// What a page lets the reader drag.
    fn handles(&self, board: &Board) -> Vec<Handle> {
        board.handles()
    }

    /// Whether a `shape` that does not fill its box is really at `point`.
    fn covers(&self, _shape: Control, _point: Vec2) -> bool {
        true
    }
}

/// A diagram as a view.
struct Still<D, Rules>(Rules, PhantomData<fn() -> D>);

impl<D, Rules: Copy> Clone for Still<D, Rules> {
    fn clone(&self) -> Self {
        Self(self.0, PhantomData)
    }
}

impl<Rules: Copy + Plain, D: Diagram<Rules>> View<Rules> for Still<D, Rules> {
    const NAME: Name = D::NAME;
    const CONTROLS: &[Control] = D::CONTROLS;
    const PITFALLS: &[Wrong<Rules>] = D::PITFALLS;

    fn new(_: &Setup, _: &mut Board, rules: Rules) -> Result<Self, Error> {
        Ok(Self(rules, PhantomData))
    }

    fn set_rules(&mut self, rules: Rules, _: &Board) {
        self.0 = rules;
    }

    fn handle(&self, board: &mut Board, input: &Input) {
        D::handle(board, input, self.0);
    }

    fn update(&mut self, _: &Input, _: &Board) {}

    fn draw(&self, sheet: &mut Sheet) {
        sheet.paper();
        D::new(sheet.board, self.0).draw(sheet);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        D::new(sheet.board, self.0).draw_hitboxes(sheet);
    }

    fn caption(&self, board: &Board) -> Caption {
        D::new(board, self.0).caption()
    }

    fn state(&self, board: &Board) -> Json {
        D::new(board, self.0).state(board)
    }

    fn is_still(&self, _: &Board) -> bool {
        true
    }

    fn grabs(&self, point: Vec2, board: &Board) -> bool {
        D::grabs(point, board)
    }

    fn handles(&self, board: &Board) -> Vec<Handle> {
        D::new(board, self.0).handles(board)
    }

    fn covers(&self, shape: Control, point: Vec2, board: &Board) -> bool {
        D::new(board, self.0).covers(shape, point)
    }
}
