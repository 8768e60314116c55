//! Chapter 9: what does a line meet, and where?
//!
//! The tests are [`nearmiss::segments_intersect`], [`nearmiss::intersects`] and
//! [`nearmiss::cast_ray`]. The guards' eyes are in `sight.rs`.

mod art;
mod caption;
mod draw;
mod draw_museum;
mod museum;
mod pitfalls;
mod sight;

use nearmiss::{Capsule, Rect, Segment, Shape, Vec2, intersects, segments_intersect};
use nearmiss_runtime::diagram::{self, Board, Piece, Tabs, point_json};
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};

use museum::Museum;

const VIEW: Setting = Setting::new("view", "NAME", "dot, cross, lines, shapes, ray or guard");
const A: Setting = Setting::new("a", "X,Y", "The start of the blue segment");
const B: Setting = Setting::new("b", "X,Y", "Its end");
const C: Setting = Setting::new("c", "X,Y", "The start of the orange segment");
const D: Setting = Setting::new("d", "X,Y", "Its end");
const POINT: Setting = Setting::new("point", "X,Y", "The point P");
const BALL: Setting = Setting::new("ball", "X,Y[,R]", "The circle");
const BLOCK: Setting = Setting::new("block", "X,Y[,W,H]", "The rectangle");
const HEAD: Setting = Setting::new("head", "X,Y", "One end of the capsule's spine");
const FOOT: Setting = Setting::new("foot", "X,Y", "Its other end");

const PIECES: &[(Setting, Piece)] = &[
    (A, Piece::point(60.0, 140.0)),
    (B, Piece::point(220.0, 60.0)),
    (C, Piece::point(100.0, 60.0)),
    (D, Piece::point(200.0, 160.0)),
    (POINT, Piece::point(160.0, 140.0)),
    (BALL, Piece::circle(100.0, 70.0, 50.0)),
    (BLOCK, Piece::Rect(Rect::new(200.0, 100.0, 80.0, 60.0))),
    (HEAD, Piece::point(60.0, 190.0)),
    (FOOT, Piece::point(140.0, 190.0)),
];
const CAPSULE_RADIUS: f32 = 20.0;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Dot,
    Cross,
    Lines,
    Shapes,
    Ray,
    Guard,
}

const VIEWS: &[(View, &str)] = &[
    (View::Dot, "dot"),
    (View::Cross, "cross"),
    (View::Lines, "lines"),
    (View::Shapes, "shapes"),
    (View::Ray, "ray"),
    (View::Guard, "guard"),
];

/// The chapter's demo: five diagrams, and a museum to rob.
#[derive(Clone)]
pub struct Rays {
    tabs: Tabs<View>,
    board: Board,
    museum: Museum,
    pitfall: Option<Pitfall>,
    closest: fn(Segment, Vec2) -> Vec2,
}

impl Rays {
    /// For `cargo course play`: puts a learner's closest point in place of ours.
    #[doc(hidden)]
    pub fn practise(&mut self, closest: fn(Segment, Vec2) -> Vec2) {
        self.closest = closest;
        self.tabs.open(View::Dot);
    }

    fn shown(&self) -> &'static [Setting] {
        match self.tabs.view() {
            View::Dot | View::Cross => &[POINT, A, B],
            View::Lines => &[B, A, C, D],
            View::Shapes | View::Ray => &[B, A, HEAD, FOOT, BALL, BLOCK],
            View::Guard => &[],
        }
    }

    fn blue(&self) -> Segment {
        Segment::new(self.board.point(A), self.board.point(B))
    }

    fn orange(&self) -> Segment {
        Segment::new(self.board.point(C), self.board.point(D))
    }

    fn capsule(&self) -> Capsule {
        Capsule::new(
            self.board.point(HEAD),
            self.board.point(FOOT),
            CAPSULE_RADIUS,
        )
    }

    fn shapes(&self) -> [Shape; 3] {
        [
            Shape::Circle(self.board.circle(BALL)),
            Shape::Rect(self.board.rect(BLOCK)),
            Shape::Capsule(self.capsule()),
        ]
    }

    fn closest(&self) -> Vec2 {
        (self.closest)(self.blue(), self.board.point(POINT))
    }

    /// Whether `line` meets anything in this view, if it is tested under `pitfall`.
    fn meets(&self, line: Segment, pitfall: Option<Pitfall>) -> bool {
        match (self.tabs.view(), pitfall) {
            (View::Lines, Some(pitfalls::PARALLEL)) => pitfalls::by_division(line, self.orange()),
            (View::Lines, _) => segments_intersect(line, self.orange()),
            (View::Shapes, _) => self
                .shapes()
                .iter()
                .any(|shape| meets(line, shape, pitfall)),
            (View::Ray, _) => sight::first_hit(line, &self.shapes()).is_some(),
            _ => false,
        }
    }
}

fn meets(line: Segment, shape: &Shape, pitfall: Option<Pitfall>) -> bool {
    match (shape, pitfall) {
        (&Shape::Rect(rect), Some(pitfalls::EDGES_ONLY)) => pitfalls::edges_only(line, rect),
        _ => intersects(&Shape::Segment(line), shape),
    }
}

impl Scene for Rays {
    const NAME: &str = "rays";
    const TITLE: &str = "9. Segments and rays";
    const SIZE: (u32, u32) = diagram::SIZE;
    const CONTROLS: &[(&str, &str)] = &[
        ("drag", "move a shape, or lead the thief"),
        ("arrows", "move the marked shape, or the thief"),
        ("space", "mark the next shape, or try again"),
        ("1 2 3 ...", "change the view, or click its tab"),
    ];
    const BUTTONS: &[(Key, &str)] = diagram::BUTTONS;
    const PITFALLS: &[Pitfall] = &[pitfalls::PARALLEL, pitfalls::EDGES_ONLY];
    const SETTINGS: &[Setting] = &[VIEW, A, B, C, D, POINT, BALL, BLOCK, HEAD, FOOT];

    fn new(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            tabs: Tabs::new(setup, VIEW, VIEWS, View::Guard)?,
            board: Board::new(setup, PIECES)?,
            museum: Museum::new(),
            pitfall: None,
            closest: Segment::closest_point,
        })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.pitfall = pitfall;
    }

    fn update(&mut self, input: &Input) {
        self.tabs.update(input);
        self.board.update(input, self.shown());
        if self.tabs.view() == View::Guard {
            self.museum.update(input);
        }
    }

    fn draw(&self, frame: &mut Framebuffer) {
        match self.tabs.view() {
            View::Guard => draw_museum::museum(&self.museum, frame),
            _ => draw::diagram(self, frame),
        }
        self.tabs.draw(frame);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        match self.tabs.view() {
            View::Guard => draw_museum::hitboxes(&self.museum, frame),
            _ => draw::overlay(self, frame),
        }
    }

    fn caption(&self) -> Caption {
        caption::explain(self)
    }

    fn is_still(&self) -> bool {
        self.tabs.view() != View::Guard
    }

    fn grabs(&self, point: Vec2) -> bool {
        self.board.grabs(point)
    }

    fn arrangement(&self) -> Vec<(Setting, String)> {
        self.board
            .arrangement((VIEW, self.tabs.name()), self.shown())
    }

    fn state(&self) -> Json {
        let mut state = json!({ "view": self.tabs.name() });
        match self.tabs.view() {
            View::Dot | View::Cross => state["closest"] = point_json(self.closest()),
            View::Lines | View::Shapes => {
                state["meets"] = self.meets(self.blue(), self.pitfall).into()
            }
            View::Ray => {
                state["hit"] = diagram::hit_json(sight::first_hit(self.blue(), &self.shapes()))
            }
            View::Guard => state["museum"] = self.museum.state(),
        }
        self.board.state(state, self.shown())
    }
}
