//! Chapter 10: why did it pass straight through?
//!
//! The tests are [`nearmiss::rects_sweep`], [`nearmiss::circles_sweep`] and
//! [`nearmiss::circle_rect_sweep`]. `slide.rs` and `court.rs` move things with them.

mod breakout;
mod caption;
mod court;
mod draw;
mod draw_breakout;
mod pitfalls;
mod slide;
mod steps;

use nearmiss::{
    Hit, Rect, Segment, Shape, Vec2, cast_ray, circle_rect_sweep, circles_sweep, rects_sweep,
};
use nearmiss_runtime::diagram::{self, Board, Piece, Slider, Tabs, hit_json, rect_json};
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};

use breakout::{Breakout, SPEEDS};

const VIEW: Setting = Setting::new("view", "NAME", "steps, boxes, balls, slide or breakout");
const PLAYER: Setting = Setting::new("player", "X,Y[,W,H]", "The box that moves");
const BALL: Setting = Setting::new("ball", "X,Y[,R]", "The circle that moves");
const TO: Setting = Setting::new("to", "X,Y", "Where its centre is going");
const WALL: Setting = Setting::new("wall", "X,Y[,W,H]", "The rectangle in the way");
const POST: Setting = Setting::new("post", "X,Y[,R]", "The circle in the way");
const LOOKS: Setting = Setting::new("looks", "N", "How many places the steps view tests");
const SPEED: Setting = Setting::new("speed", "N", "Breakout's speed, in pixels a frame");

const PIECES: &[(Setting, Piece)] = &[
    (PLAYER, Piece::Rect(Rect::new(20.0, 90.0, 20.0, 20.0))),
    (BALL, Piece::circle(30.0, 100.0, 20.0)),
    (TO, Piece::point(270.0, 100.0)),
    (WALL, Piece::Rect(Rect::new(172.0, 60.0, 6.0, 80.0))),
    (POST, Piece::circle(100.0, 180.0, 20.0)),
];
/// The floor and the wall of the slide view.
const TILES: &[Rect] = &[
    Rect::new(20.0, 160.0, 60.0, 20.0),
    Rect::new(80.0, 160.0, 60.0, 20.0),
    Rect::new(140.0, 160.0, 60.0, 20.0),
    Rect::new(200.0, 160.0, 60.0, 20.0),
    Rect::new(240.0, 100.0, 20.0, 60.0),
    Rect::new(240.0, 40.0, 20.0, 60.0),
];

/// A wall and the size of a box, to the wall that the box's centre cannot enter.
type Grow = fn(Rect, Vec2) -> Rect;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Steps,
    Boxes,
    Balls,
    Slide,
    Breakout,
}

const VIEWS: &[(View, &str)] = &[
    (View::Steps, "steps"),
    (View::Boxes, "boxes"),
    (View::Balls, "balls"),
    (View::Slide, "slide"),
    (View::Breakout, "breakout"),
];

/// The chapter's demo: four diagrams, and two games of Breakout side by side.
#[derive(Clone)]
pub struct Sweeps {
    tabs: Tabs<View>,
    board: Board,
    looks: Slider,
    breakout: Breakout,
    pitfall: Option<Pitfall>,
    practice: Option<Grow>,
}

impl Sweeps {
    /// For `cargo course play`: stops the box with a learner's grown wall.
    #[doc(hidden)]
    pub fn practise(&mut self, grow: Grow) {
        self.practice = Some(grow);
        self.tabs.open(View::Boxes);
    }

    fn shown(&self) -> &'static [Setting] {
        match self.tabs.view() {
            View::Steps | View::Boxes => &[TO, PLAYER, WALL],
            View::Balls => &[TO, BALL, WALL, POST],
            View::Slide => &[TO, PLAYER],
            View::Breakout => &[],
        }
    }

    /// The path of the moving shape's centre, if nothing stops it.
    fn path(&self) -> Segment {
        let mover = if self.tabs.view() == View::Balls {
            BALL
        } else {
            PLAYER
        };
        Segment::new(self.board.point(mover), self.board.point(TO))
    }

    fn grown(&self) -> Rect {
        let (wall, size) = (self.board.rect(WALL), self.board.rect(PLAYER).size());
        self.practice.map_or(
            Rect::from_center(wall.center(), wall.size() + size),
            |grow| grow(wall, size),
        )
    }

    fn looks_hit(&self, motion: Vec2) -> bool {
        steps::hits(
            self.board.rect(PLAYER),
            motion,
            self.board.rect(WALL),
            self.looks.value(),
        )
    }

    /// What this view's shape would hit with `motion`, if it is tested under `pitfall`.
    fn hit(&self, motion: Vec2, pitfall: Option<Pitfall>) -> Option<Hit> {
        let (player, ball, wall) = (
            self.board.rect(PLAYER),
            self.board.circle(BALL),
            self.board.rect(WALL),
        );
        match (self.tabs.view(), pitfall) {
            (View::Balls, _) => [
                circle_rect_sweep(ball, motion, wall),
                circles_sweep(ball, motion, self.board.circle(POST)),
            ]
            .into_iter()
            .flatten()
            .min_by(|a, b| a.time.total_cmp(&b.time)),
            (View::Slide, _) => slide::first_hit(player, motion, TILES),
            (View::Boxes, Some(pitfalls::END_ONLY)) => pitfalls::end_only(player, motion, wall),
            (View::Boxes, Some(pitfalls::ZERO_TIMES_INFINITY)) => {
                pitfalls::by_multiplying(player.center(), motion, self.grown())
            }
            (View::Boxes, _) if self.practice.is_some() => cast_ray(
                Segment::new(player.center(), player.center() + motion),
                &Shape::Rect(self.grown()),
            ),
            _ => rects_sweep(player, motion, wall),
        }
    }

    fn stops(&self) -> Vec<Rect> {
        slide::slide(self.board.rect(PLAYER), self.path().arrow(), TILES)
    }
}

impl Scene for Sweeps {
    const NAME: &str = "sweeps";
    const TITLE: &str = "10. Sweeps";
    const SIZE: (u32, u32) = diagram::SIZE;
    const CONTROLS: &[(&str, &str)] = &[
        ("drag", "move a shape, the slider or the paddles"),
        ("arrows", "move the marked shape, or the paddles"),
        ("Z, X", "move the slider"),
        ("space", "mark the next shape, or let the paddles play"),
        ("1 2 3 ...", "change the view, or click its tab"),
    ];
    const BUTTONS: &[(Key, &str)] = diagram::BUTTONS;
    const PITFALLS: &[Pitfall] = &[pitfalls::END_ONLY, pitfalls::ZERO_TIMES_INFINITY];
    const SETTINGS: &[Setting] = &[VIEW, PLAYER, BALL, TO, WALL, POST, LOOKS, SPEED];

    fn new(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            tabs: Tabs::new(setup, VIEW, VIEWS, View::Breakout)?,
            board: Board::new(setup, PIECES)?,
            looks: Slider::new(
                Slider::BOTTOM,
                1..=16,
                setup.integer(LOOKS, 1..=16)?.unwrap_or(4),
            ),
            breakout: Breakout::new(setup.integer(SPEED, SPEEDS)?.unwrap_or(3), setup.rng()),
            pitfall: None,
            practice: None,
        })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.pitfall = pitfall;
    }

    fn update(&mut self, input: &Input) {
        self.tabs.update(input);
        let takes_a_shape = input.click().is_some_and(|at| self.board.grabs(at));
        let is_sliding =
            self.tabs.view() == View::Steps && !takes_a_shape && self.looks.update(input);
        if !is_sliding {
            self.board.update(input, self.shown());
        }
        if self.tabs.view() == View::Breakout {
            self.breakout
                .update(input, self.pitfall == Some(pitfalls::END_ONLY));
        }
    }

    fn draw(&self, frame: &mut Framebuffer) {
        match self.tabs.view() {
            View::Breakout => draw_breakout::breakout(&self.breakout, frame),
            _ => draw::diagram(self, frame),
        }
        self.tabs.draw(frame);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        match self.tabs.view() {
            View::Breakout => draw_breakout::hitboxes(&self.breakout, frame),
            _ => draw::overlay(self, frame),
        }
    }

    fn caption(&self) -> Caption {
        caption::explain(self)
    }

    fn is_still(&self) -> bool {
        self.tabs.view() != View::Breakout
    }

    fn grabs(&self, point: Vec2) -> bool {
        match self.tabs.view() {
            View::Breakout => self.breakout.grabs(point),
            view => self.board.grabs(point) || (view == View::Steps && self.looks.grabs(point)),
        }
    }

    fn arrangement(&self) -> Vec<(Setting, String)> {
        let mut settings = self
            .board
            .arrangement((VIEW, self.tabs.name()), self.shown());
        match self.tabs.view() {
            View::Steps => settings.push((LOOKS, self.looks.value().to_string())),
            View::Breakout => settings.push((SPEED, self.breakout.speed.value().to_string())),
            _ => {}
        }
        settings
    }

    fn state(&self) -> Json {
        let (mut state, motion) = (json!({ "view": self.tabs.name() }), self.path().arrow());
        match self.tabs.view() {
            View::Steps => {
                state["looks"] = self.looks.value().into();
                state["found"] = self.looks_hit(motion).into();
            }
            View::Boxes | View::Balls => state["hit"] = hit_json(self.hit(motion, self.pitfall)),
            View::Slide => state["stops"] = self.stops().into_iter().map(rect_json).collect(),
            View::Breakout => state["breakout"] = self.breakout.state(),
        }
        self.board.state(state, self.shown())
    }
}
