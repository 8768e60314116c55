//! Chapter 11: what about shapes that lean?
//!
//! The tests are [`nearmiss::point_in_polygon`], [`nearmiss::polygons_contact`],
//! [`nearmiss::circle_polygon_contact`] and [`nearmiss::intersects`]. The game is in `space.rs`.

mod caption;
mod diagrams;
mod draw;
mod draw_axes;
mod draw_space;
mod pitfalls;
mod rock;
mod shadows;
mod space;
mod triangle;

use nearmiss::Vec2;
use nearmiss_runtime::diagram::{self, Tabs};
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};

use diagrams::{Diagrams, SETTINGS, VIEW, VIEWS, View};
use space::Space;

/// The chapter's demo: five diagrams, and a field of asteroids.
#[derive(Clone)]
pub struct Polygons {
    tabs: Tabs<View>,
    diagrams: Diagrams,
    space: Space,
    pitfall: Option<Pitfall>,
}

impl Polygons {
    /// For `cargo course play`: puts a learner's test of a point and three corners in place of ours.
    #[doc(hidden)]
    pub fn practise(&mut self, in_triangle: fn(Vec2, Vec2, Vec2, Vec2) -> bool) {
        self.diagrams.in_triangle = in_triangle;
        self.tabs.open(View::Triangle);
    }
}

impl Scene for Polygons {
    const NAME: &str = "polygons";
    const TITLE: &str = "11. Polygons";
    const SIZE: (u32, u32) = diagram::SIZE;
    const CONTROLS: &[(&str, &str)] = &[
        ("drag", "move a shape, a corner or the slider"),
        ("arrows", "move the marked shape, or turn and thrust"),
        ("space", "mark the next shape, or fire"),
        ("Z, X", "turn the box"),
        ("A", "show the next axis, or click its row"),
        ("1 2 3 ...", "change the view, or click its tab"),
    ];
    const BUTTONS: &[(Key, &str)] = &[
        (Key::Left, "←"),
        (Key::Up, "↑"),
        (Key::Down, "↓"),
        (Key::Right, "→"),
        (Key::Space, "space"),
    ];
    const PITFALLS: &[Pitfall] = &[pitfalls::CONCAVE, pitfalls::VERTEX];
    const SETTINGS: &[Setting] = SETTINGS;

    fn new(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            tabs: Tabs::new(setup, VIEW, VIEWS, View::Rocks)?,
            diagrams: Diagrams::new(setup)?,
            space: Space::new(setup.rng()),
            pitfall: None,
        })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.pitfall = pitfall;
    }

    fn update(&mut self, input: &Input) {
        self.tabs.update(input);
        self.diagrams.update(input, self.tabs.view());
        if self.tabs.view() == View::Rocks {
            self.space.update(input, self.pitfall);
        }
    }

    fn draw(&self, frame: &mut Framebuffer) {
        match self.tabs.view() {
            View::Rocks => draw_space::space(&self.space, frame),
            view => draw::diagram(&self.diagrams, view, self.pitfall, frame),
        }
        self.tabs.draw(frame);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        match self.tabs.view() {
            View::Rocks => draw_space::hitboxes(&self.space, frame),
            view => draw::overlay(&self.diagrams, view, self.pitfall, frame),
        }
        self.tabs.draw(frame);
    }

    fn caption(&self) -> Caption {
        match self.tabs.view() {
            View::Rocks => caption::space(&self.space, self.pitfall),
            view => caption::diagram(&self.diagrams, view, self.pitfall),
        }
    }

    fn is_still(&self) -> bool {
        self.tabs.view() != View::Rocks
    }

    fn grabs(&self, point: Vec2) -> bool {
        self.diagrams.grabs(point, self.tabs.view())
    }

    fn arrangement(&self) -> Vec<(Setting, String)> {
        self.diagrams
            .arrangement(self.tabs.view(), self.tabs.name())
    }

    fn state(&self) -> Json {
        let state = json!({ "view": self.tabs.name() });
        match self.tabs.view() {
            View::Rocks => self.space.state(state),
            view => self.diagrams.state(state, view, self.pitfall),
        }
    }
}
