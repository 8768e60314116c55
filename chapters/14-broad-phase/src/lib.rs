//! Chapter 14: a thousand against a thousand.
//!
//! There are four ways here to find the same pairs: `all_pairs.rs`, `grid.rs`, `sweep.rs`, and
//! [`nearmiss::BroadPhase`].

mod caption;
mod draw;
mod draw_structure;
mod pitfalls;
mod search;
mod storm;

// A benchmark races these.
#[doc(hidden)]
pub mod all_pairs;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod sweep;

use nearmiss::{Rect, Vec2};
use nearmiss_runtime::diagram::{self, Board, Piece, Slider, Tabs};
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};

use search::{Method, Search};
use storm::{COUNTS, Storm};

const METHOD: Setting = Setting::new("method", "NAME", "all-pairs, grid, sweep or library");
const COUNT: Setting = Setting::new(
    "count",
    "N",
    "How many boxes: 8, 20, 50, 100, 200, 500, 1000, 2000 or 4000",
);
const A: Setting = Setting::new("a", "X,Y[,W,H]", "The first box, when there are 8");
const B: Setting = Setting::new("b", "X,Y[,W,H]", "The second");
const C: Setting = Setting::new("c", "X,Y[,W,H]", "The third");
const D: Setting = Setting::new("d", "X,Y[,W,H]", "The fourth");
const E: Setting = Setting::new("e", "X,Y[,W,H]", "The fifth");
const F: Setting = Setting::new("f", "X,Y[,W,H]", "The sixth");
const G: Setting = Setting::new("g", "X,Y[,W,H]", "The seventh");
const H: Setting = Setting::new("h", "X,Y[,W,H]", "The eighth");
const FEW: &[Setting] = &[A, B, C, D, E, F, G, H];

const fn piece(x: f32, y: f32, w: f32, h: f32) -> Piece {
    Piece::Rect(Rect::new(x, y, w, h))
}

/// On the screen, where the world's origin is at [`storm::ORIGIN`].
const PIECES: &[(Setting, Piece)] = &[
    (A, piece(10.0, 50.0, 24.0, 20.0)),
    (B, piece(46.0, 130.0, 44.0, 24.0)),
    (C, piece(70.0, 146.0, 36.0, 26.0)),
    (D, piece(94.0, 46.0, 22.0, 24.0)),
    (E, piece(164.0, 84.0, 16.0, 16.0)),
    (F, piece(184.0, 100.0, 28.0, 16.0)),
    (G, piece(246.0, 126.0, 26.0, 24.0)),
    (H, piece(286.0, 86.0, 26.0, 24.0)),
];

const METHODS: &[(Method, &str)] = &[
    (Method::AllPairs, "all-pairs"),
    (Method::Grid, "grid"),
    (Method::Sweep, "sweep"),
    (Method::Library, "library"),
];

/// The chapter's demo: a storm of bullets, or eight boxes to drag, searched in four ways.
#[derive(Clone)]
pub struct BulletStorm {
    tabs: Tabs<Method>,
    /// Its value is an index into [`COUNTS`].
    count: Slider,
    board: Board,
    storm: Storm,
    search: Search,
}

impl BulletStorm {
    /// For `cargo course play`: gives the grid a learner's cell for a position and a cell's size.
    #[doc(hidden)]
    pub fn practise(&mut self, cell: fn(f32, f32) -> i32) {
        self.search.cell = cell;
        self.tabs.open(Method::Grid);
    }

    fn count(&self) -> usize {
        COUNTS[self.count.value() as usize]
    }

    /// The fewest boxes stand still, to be dragged.
    fn shown(&self) -> &'static [Setting] {
        if self.count.value() == 0 { FEW } else { &[] }
    }

    fn look(&mut self) {
        let boxes = match self.shown() {
            [] => self.storm.boxes(),
            few => few
                .iter()
                .map(|&piece| self.board.rect(piece).moved(-storm::ORIGIN))
                .collect(),
        };
        self.search.cell_size = if self.is_still() { 40.0 } else { 16.0 };
        self.search.run(self.tabs.view(), boxes);
    }
}

impl Scene for BulletStorm {
    const NAME: &str = "broad-phase";
    const TITLE: &str = "14. Broad phase";
    const SIZE: (u32, u32) = diagram::SIZE;
    const CONTROLS: &[(&str, &str)] = &[
        ("1 2 3 4", "change the method, or click its tab"),
        ("Z, X", "change the count, or drag the slider"),
        ("arrows, drag", "move the ship, or one of the eight boxes"),
        ("space", "mark the next box"),
    ];
    const BUTTONS: &[(Key, &str)] = diagram::BUTTONS;
    const PITFALLS: &[Pitfall] = pitfalls::ALL;
    const SETTINGS: &[Setting] = &[METHOD, COUNT, A, B, C, D, E, F, G, H];

    fn new(setup: &Setup) -> Result<Self, Error> {
        let names = COUNTS.map(|count| count.to_string());
        let counts: Vec<(i32, &str)> = (0..).zip(names.iter().map(String::as_str)).collect();
        let mut scene = Self {
            tabs: Tabs::new(setup, METHOD, METHODS, Method::Grid)?,
            count: Slider::new(
                Slider::BOTTOM,
                0..=COUNTS.len() as i32 - 1,
                setup.choice(COUNT, &counts)?.unwrap_or(5),
            ),
            board: Board::new(setup, PIECES)?,
            storm: Storm::new(setup.rng()),
            search: Search::default(),
        };
        scene.storm.resize(scene.count());
        scene.look();
        Ok(scene)
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.search.pitfall = pitfall;
        self.look();
    }

    fn update(&mut self, input: &Input) {
        self.tabs.update(input);
        let is_sliding = self.count.update(input);
        self.board
            .update(input, if is_sliding { &[] } else { self.shown() });
        if !self.is_still() {
            self.storm.resize(self.count());
            self.storm.advance(input, is_sliding);
        }
        self.look();
        if !self.is_still() {
            self.storm.strike(&self.search.pairs);
        }
    }

    fn draw(&self, frame: &mut Framebuffer) {
        draw::scene(self, frame);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        draw::overlay(self, frame);
    }

    fn caption(&self) -> Caption {
        caption::explain(&self.search)
    }

    fn is_still(&self) -> bool {
        !self.shown().is_empty()
    }

    fn grabs(&self, point: Vec2) -> bool {
        self.count.grabs(point)
            || self.board.grabs(point)
            || (!self.is_still() && self.storm.grabs(point))
    }

    fn arrangement(&self) -> Vec<(Setting, String)> {
        let mut settings = self
            .board
            .arrangement((METHOD, self.tabs.name()), self.shown());
        settings.push((COUNT, self.count().to_string()));
        settings
    }

    fn state(&self) -> Json {
        let (search, storm) = (&self.search, &self.storm);
        let state = json!({ "method": self.tabs.name(), "count": self.count(), "tests": search.tests, "pairs": search.pairs.len(), "score": storm.score, "bumps": storm.bumps });
        self.board.state(state, self.shown())
    }
}
