//! A view, and its entry in a chapter's list.

use std::panic::{RefUnwindSafe, UnwindSafe};

use nearmiss::Vec2;

use crate::controls::{Board, Control};
use crate::name::Name;
use crate::sheet::Sheet;
use crate::{Caption, Error, Input, Json, Pitfall, Setting, Setup};

/// A pitfall: a wrong function to put in the place of one of the chapter's rules.
pub struct Wrong<Rules> {
    /// What follows `--pitfall`.
    pub id: &'static str,
    /// What the mistake is, in one line.
    pub about: &'static str,
    /// Puts the wrong function in.
    pub swap: fn(&mut Rules),
}

impl<Rules> Wrong<Rules> {
    pub(super) const fn pitfall(&self) -> Pitfall {
        Pitfall::new(self.id, self.about)
    }
}

/// A game, or any other view that has a state of its own.
///
/// It is cloned once a second so that it can be rewound. Keep anything large that never changes
/// behind an `Arc`.
pub trait View<Rules: 'static>: Clone + Plain {
    /// Its tab, and what follows `--view`.
    const NAME: Name;
    /// What the reader can work. Where shapes overlap, a click takes the earliest.
    const CONTROLS: &[Control] = &[];
    /// The flags that it reads for itself. Giving one that is a file opens this view.
    const SETTINGS: &[Setting] = &[];
    /// The pitfalls that act on it.
    const PITFALLS: &[Wrong<Rules>] = &[];
    /// Its entry in the chapter's list. Leave this as it is.
    const VIEW: Entry<Rules> = Entry::of::<Self>();

    /// The view before its first update.
    fn new(setup: &Setup, board: &mut Board, rules: Rules) -> Result<Self, Error>;

    /// Goes on with other rules.
    fn set_rules(&mut self, rules: Rules, board: &Board);

    /// Goes to a place of its own, such as a room, when the chapter opens a name that is no tab.
    fn open(&mut self, place: Name) {
        panic!("there is no tab or place `{}`", place.id);
    }

    /// Lets the input work the controls, before each update.
    fn handle(&self, board: &mut Board, input: &Input) {
        board.update(input);
    }

    /// Moves on by a sixtieth of a second. Only the open view does.
    fn update(&mut self, input: &Input, board: &Board);

    /// Draws it on a black sheet.
    fn draw(&self, sheet: &mut Sheet);

    /// Draws, over the picture, what the collision tests really see.
    fn draw_hitboxes(&self, sheet: &mut Sheet);

    /// The condition being taught, with the present numbers filled in.
    fn caption(&self, board: &Board) -> Caption;

    /// Its fields in a trace.
    fn state(&self, board: &Board) -> Json;

    /// Those of its pitfalls that act on it just now.
    fn pitfalls(&self, _board: &Board) -> &'static [Wrong<Rules>] {
        Self::PITFALLS
    }

    /// Whether, for now, nothing moves unless a key is down.
    fn is_still(&self, _board: &Board) -> bool {
        false
    }

    /// Whether a press at `point` would start a drag.
    fn grabs(&self, point: Vec2, board: &Board) -> bool {
        board.grabs(point)
    }

    /// The line to print for one value of the chapter's question.
    fn answer(&self, _question: &str) -> Result<String, String> {
        Err("this view answers no questions".to_owned())
    }
}

/// Plain data. Released chapters can be sent to another thread, so what they hold must be too.
pub trait Plain: Send + Sync + UnwindSafe + RefUnwindSafe + 'static {}

impl<T: Send + Sync + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}

type Started<Rules> = Result<Box<dyn AnyView<Rules>>, Error>;

/// A view's declarations as a plain value, so that views of different types fit one list.
pub struct Entry<Rules: 'static> {
    pub(super) name: Name,
    pub(super) has_tab: bool,
    pub(super) controls: &'static [Control],
    pub(super) settings: &'static [Setting],
    pub(super) pitfalls: &'static [Wrong<Rules>],
    pub(super) start: fn(&Setup, &mut Board, Rules) -> Started<Rules>,
}

impl<Rules> Entry<Rules> {
    /// The same view, opened only by `--view` or a link. Another tab would move those that released
    /// replays click on.
    pub const fn without_tab(mut self) -> Self {
        self.has_tab = false;
        self
    }

    pub(super) const fn of<V: View<Rules>>() -> Self {
        Self {
            name: V::NAME,
            has_tab: true,
            controls: V::CONTROLS,
            settings: V::SETTINGS,
            pitfalls: V::PITFALLS,
            start: |setup, board, rules| Ok(Box::new(V::new(setup, board, rules)?)),
        }
    }
}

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
    // A page has no use for these two, and is smaller without the code behind them.
    #[cfg(not(target_family = "wasm"))]
    fn state(&self, board: &Board) -> Json;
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

    #[cfg(not(target_family = "wasm"))]
    fn state(&self, board: &Board) -> Json {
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
