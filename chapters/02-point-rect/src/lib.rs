//! Chapter 2: is a point in a rectangle?
//!
//! The test itself is [`nearmiss::point_in_rect`]. The steps towards it are in `rules.rs`.

mod buttons;
mod caption;
mod draw;
mod pitfalls;
mod rules;

use nearmiss::{Rect, Vec2, point_in_rect};
use nearmiss_runtime::diagram::{self, Hand, Tabs, point_json, point_text, rect_json, rect_text};
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};

use buttons::Buttons;

const VIEW: Setting = Setting::new("view", "NAME", "one-axis, both-axes or buttons");
const POINT: Setting = Setting::new("point", "X,Y", "Where the point is");
const AREA: Setting = Setting::new("area", "X,Y[,W,H]", "The rectangle");
const FINGER: Setting = Setting::new("finger", "X,Y", "The point in the buttons view");

#[derive(Clone, Copy, PartialEq)]
enum View {
    OneAxis,
    BothAxes,
    Buttons,
}

const VIEWS: &[(View, &str)] = &[
    (View::OneAxis, "one-axis"),
    (View::BothAxes, "both-axes"),
    (View::Buttons, "buttons"),
];

/// The chapter's demo: a point and a rectangle, both of which can be dragged.
#[derive(Clone)]
pub struct PointRect {
    point: Vec2,
    area: Rect,
    buttons: Buttons,
    tabs: Tabs<View>,
    hand: Hand,
    pitfall: Option<Pitfall>,
    inside: fn(Vec2, Rect) -> bool,
}

impl PointRect {
    /// For `cargo course play`: puts a learner's test in place of ours.
    #[doc(hidden)]
    pub fn practise(&mut self, inside: fn(Vec2, Rect) -> bool) {
        self.inside = inside;
    }

    /// What the demo says about `point`, with the pitfall if it is on.
    fn answer(&self, point: Vec2) -> bool {
        match (self.tabs.view(), self.pitfall) {
            (View::BothAxes, Some(_)) => pitfalls::point_in_rect(point, self.area),
            (View::BothAxes, None) => (self.inside)(point, self.area),
            _ => self.right_answer(point),
        }
    }

    fn right_answer(&self, point: Vec2) -> bool {
        match self.tabs.view() {
            View::OneAxis => rules::in_span(point.x, self.area.left(), self.area.right()),
            _ => point_in_rect(point, self.area),
        }
    }
}

impl Scene for PointRect {
    const NAME: &str = "point-rect";
    const TITLE: &str = "2. Point and rectangle";
    const SIZE: (u32, u32) = diagram::SIZE;
    const CONTROLS: &[(&str, &str)] = diagram::CONTROLS;
    const BUTTONS: &[(Key, &str)] = diagram::BUTTONS;
    const PITFALLS: &[Pitfall] = &[pitfalls::OR_FOR_AND];
    const SETTINGS: &[Setting] = &[VIEW, POINT, AREA, FINGER];

    fn new(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            point: setup.point(POINT)?.unwrap_or(Vec2::new(180.0, 80.0)),
            area: setup.rect(AREA, Rect::new(40.0, 40.0, 100.0, 70.0))?,
            buttons: Buttons::new(setup.point(FINGER)?),
            tabs: Tabs::new(setup, VIEW, VIEWS, View::BothAxes)?,
            hand: Hand::default(),
            pitfall: None,
            inside: point_in_rect,
        })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.pitfall = pitfall;
    }

    fn update(&mut self, input: &Input) {
        self.tabs.update(input);
        if self.tabs.view() == View::Buttons {
            self.buttons.update(input, &mut self.hand);
        } else {
            self.hand
                .update(input, &mut [&mut self.point, &mut self.area]);
        }
    }

    fn draw(&self, frame: &mut Framebuffer) {
        match self.tabs.view() {
            View::Buttons => self.buttons.draw(frame),
            _ => draw::scene(self, frame),
        }
        self.hand.draw(frame);
        self.tabs.draw(frame);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        match self.tabs.view() {
            View::Buttons => Buttons::draw_hitboxes(frame),
            _ => diagram::dots_where(frame, &|point| self.answer(point)),
        }
    }

    fn caption(&self) -> Caption {
        match self.tabs.view() {
            View::Buttons => self.buttons.caption(),
            _ => caption::explain(self),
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
            (POINT, point_text(self.point)),
            (AREA, rect_text(self.area)),
            (FINGER, point_text(self.buttons.finger)),
        ]
    }

    fn state(&self) -> Json {
        json!({
            "view": self.tabs.name(),
            "point": point_json(self.point),
            "area": rect_json(self.area),
            "hit": self.answer(self.point),
            "buttons": self.buttons.state(),
        })
    }
}
