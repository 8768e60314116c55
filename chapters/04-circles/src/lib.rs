//! Chapter 4: circles against points, circles and rectangles.
//!
//! The tests themselves are [`nearmiss::point_in_circle`], [`nearmiss::circles_overlap`] and
//! [`nearmiss::circle_rect_overlap`].

mod art;
mod caption;
mod draw;
mod fitting;
mod pair;
mod pitfalls;

use nearmiss::{Circle, Rect, Vec2, circles_overlap};
use nearmiss_runtime::diagram::{
    self, Hand, Tabs, circle_text, point_json, point_text, rect_json, rect_text,
};
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};

use fitting::Fitting;
use pair::Pair;

const VIEW: Setting = Setting::new("view", "NAME", "point, circle, rect or sprites");
const TARGET: Setting = Setting::new("target", "X,Y[,R]", "The large circle");
const POINT: Setting = Setting::new("point", "X,Y", "Where the point is");
const BALL: Setting = Setting::new("ball", "X,Y[,R]", "The small circle");
const BLOCK: Setting = Setting::new("block", "X,Y[,W,H]", "The rectangle");

#[derive(Clone, Copy, PartialEq)]
enum View {
    Point,
    Circle,
    Rect,
    Sprites,
}

const VIEWS: &[(View, &str)] = &[
    (View::Point, "point"),
    (View::Circle, "circle"),
    (View::Rect, "rect"),
    (View::Sprites, "sprites"),
];

/// The chapter's demo: a large circle, and three shapes to try against it.
#[derive(Clone)]
pub struct Circles {
    target: Circle,
    point: Vec2,
    ball: Circle,
    block: Rect,
    fitting: Fitting,
    tabs: Tabs<View>,
    hand: Hand,
    pitfall: Option<Pitfall>,
    overlap: fn(Circle, Circle) -> bool,
}

impl Circles {
    /// For `cargo course play`: puts a learner's test in place of ours, and opens the view of it.
    #[doc(hidden)]
    pub fn practise(&mut self, overlap: fn(Circle, Circle) -> bool) {
        self.overlap = overlap;
        self.tabs.open(View::Circle);
    }

    /// The two shapes that the view tests. The sprites view has no such pair.
    fn pair(&self) -> Option<Pair> {
        match self.tabs.view() {
            View::Point => Some(Pair::Point(self.target, self.point)),
            View::Circle => Some(Pair::Circle(self.target, self.ball)),
            View::Rect => Some(Pair::Rect(self.target, self.block)),
            View::Sprites => None,
        }
    }

    /// What the demo says about `pair`, with the pitfall if one is on.
    fn answer(&self, pair: Pair) -> bool {
        match (self.pitfall, pair) {
            (Some(pitfalls::NOT_SQUARED), _) => pitfalls::not_squared(pair.offset(), pair.reach()),
            (Some(pitfalls::BOUNDING_BOX), _) => pitfalls::bounding_box(pair),
            (_, Pair::Circle(target, ball)) => (self.overlap)(ball, target),
            _ => pair.hit(),
        }
    }
}

impl Scene for Circles {
    const NAME: &str = "circles";
    const TITLE: &str = "4. Circles";
    const SIZE: (u32, u32) = diagram::SIZE;
    const CONTROLS: &[(&str, &str)] = diagram::CONTROLS;
    const BUTTONS: &[(Key, &str)] = diagram::BUTTONS;
    const PITFALLS: &[Pitfall] = &[pitfalls::NOT_SQUARED, pitfalls::BOUNDING_BOX];
    const SETTINGS: &[Setting] = &[VIEW, TARGET, POINT, BALL, BLOCK];

    fn new(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            target: setup.circle(TARGET, Circle::new(Vec2::new(120.0, 100.0), 40.0))?,
            point: setup.point(POINT)?.unwrap_or(Vec2::new(160.0, 130.0)),
            ball: setup.circle(BALL, Circle::new(Vec2::new(180.0, 145.0), 10.0))?,
            block: setup.rect(BLOCK, Rect::new(160.0, 130.0, 100.0, 70.0))?,
            fitting: Fitting::new(),
            tabs: Tabs::new(setup, VIEW, VIEWS, View::Point)?,
            hand: Hand::default(),
            pitfall: None,
            overlap: circles_overlap,
        })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.pitfall = pitfall;
    }

    fn update(&mut self, input: &Input) {
        self.tabs.update(input);
        let (hand, target) = (&mut self.hand, &mut self.target);
        match self.tabs.view() {
            View::Point => hand.update(input, &mut [&mut self.point, target]),
            View::Circle => hand.update(input, &mut [&mut self.ball, target]),
            View::Rect => hand.update(input, &mut [target, &mut self.block]),
            View::Sprites => hand.update(input, &mut [&mut self.point]),
        }
    }

    fn draw(&self, frame: &mut Framebuffer) {
        match self.pair() {
            Some(pair) => draw::pair(frame, pair, self.answer(pair), self.pitfall),
            None => self.fitting.draw(frame, self.point),
        }
        self.hand.draw(frame);
        self.tabs.draw(frame);
    }

    /// A dot marks each place where the centre of the shape being moved would give a hit.
    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        match self.pair() {
            Some(pair) => diagram::dots_where(frame, &|at| self.answer(pair.moved_to(at))),
            None => diagram::dots_where(frame, &|at| self.fitting.hit(at).is_some()),
        }
    }

    fn caption(&self) -> Caption {
        match self.pair() {
            Some(pair) => caption::explain(pair, self.answer(pair), self.pitfall),
            None => self.fitting.caption(self.point),
        }
    }

    fn is_still(&self) -> bool {
        true
    }

    fn grabs(&self, point: Vec2) -> bool {
        self.hand.grabs(point)
    }

    fn arrangement(&self) -> Vec<(Setting, String)> {
        vec![
            (VIEW, self.tabs.name().to_owned()),
            (TARGET, circle_text(self.target)),
            (POINT, point_text(self.point)),
            (BALL, circle_text(self.ball)),
            (BLOCK, rect_text(self.block)),
        ]
    }

    fn state(&self) -> Json {
        let hit = match self.pair() {
            Some(pair) => self.answer(pair),
            None => self.fitting.hit(self.point).is_some(),
        };
        json!({
            "view": self.tabs.name(),
            "target": point_json(self.target.center()),
            "point": point_json(self.point),
            "ball": point_json(self.ball.center()),
            "block": rect_json(self.block),
            "hit": hit,
        })
    }
}
