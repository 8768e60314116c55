//! Chapter 7: any shape at all can be a hit area, if you paint it.
//!
//! Start with `image.rs` and `area.rs`, which turn a place into an area. `path.rs` and `field.rs`
//! do that along a step, and `game.rs` plays baseball with the answers. This file joins the game
//! to the runtime.

mod area;
mod art;
mod backdrop;
mod ball;
mod bat;
mod caption;
mod draw;
mod field;
mod game;
mod image;
mod labels;
mod magnifier;
mod near_colors;
mod path;
mod pitfalls;
mod probe;
mod score;
mod scoreboard;
mod tuning;

use std::rc::Rc;

use nearmiss::point_in_rect;
use nearmiss_runtime::diagram::{self, Tabs};
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};

use area::Area;
use backdrop::{Backdrop, View};
use bat::Bat;
use field::{Field, FindIndex, Look};
use game::{Game, State};
use image::{Image, Pixel};
use magnifier::Magnifier;

const HIT_MAP: &[u8] = include_bytes!("../images/hit-map.png");
const PARK: &[u8] = include_bytes!("../images/park.png");
const SWING: &[u8] = include_bytes!("../images/swing.png");

const FIELD: Setting = Setting::file("field", "Play on this PNG as the hit map");
const VIEW: Setting = Setting::new("view", "NAME", "Start in this view: field, map or both");
const MAGNIFY: Setting = Setting::new(
    "magnify",
    "X,Y",
    "Start with the magnifier on this pixel of the map",
);
const PROBE: Setting = Setting::new(
    "probe",
    "X,Y",
    "Print the colour and area at this point of the map, and exit; can be repeated",
);

const VIEWS: &[(View, &str)] = &[
    (View::Field, "field"),
    (View::Map, "map"),
    (View::Both, "both"),
];

/// The chapter's game: baseball, judged by the colour under the ball.
#[derive(Clone)]
pub struct HitAreas {
    game: Game,
    /// The most runs in a game since the program started.
    best: u32,
    tabs: Tabs<View>,
    magnifier: Magnifier,
    pitfall: Option<Pitfall>,
    /// The painting that goes with the built-in map.
    park: Option<Rc<Image>>,
    backdrop: Rc<Backdrop>,
}

impl Scene for HitAreas {
    const NAME: &str = "hit-areas";
    const TITLE: &str = "7. Hit areas";
    const SIZE: (u32, u32) = diagram::SIZE;
    const CONTROLS: &[(&str, &str)] = &[
        ("click or space", "start, or swing"),
        ("V, or 1 2 3", "show the field, the hit map or both"),
        ("point, arrows", "move the magnifier"),
    ];
    const BUTTONS: &[(Key, &str)] = &[(Key::Space, "swing")];
    const PITFALLS: &[Pitfall] = &[
        pitfalls::NO_BRACKETS,
        pitfalls::END_ONLY,
        pitfalls::SOFT_BRUSH,
    ];
    const SETTINGS: &[Setting] = &[FIELD, VIEW, MAGNIFY];
    const QUESTION: Option<Setting> = Some(PROBE);

    fn new(setup: &Setup) -> Result<Self, Error> {
        let tabs = Tabs::new(setup, VIEW, VIEWS, View::Field)?;
        let mut magnifier = Magnifier::default();
        magnifier.chosen = setup.point(MAGNIFY)?.map(Pixel::under);
        let (map, park) = match setup.read_bytes(FIELD, Image::decode)? {
            Some(map) => (Rc::new(map), None),
            None => (built_in(HIT_MAP)?, Some(built_in(PARK)?)),
        };
        if let Some(warning) = near_colors::warning(&map) {
            eprintln!("warning: {warning}");
        }
        let field = Field::new(map);
        let bat = Bat {
            sheet: built_in(SWING)?,
            swing: None,
        };
        Ok(Self {
            backdrop: Rc::new(Backdrop::new(&field, park.as_deref())),
            game: Game::new(field, bat, setup.rng()),
            best: 0,
            tabs,
            magnifier,
            pitfall: None,
            park,
        })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        if pitfall != self.pitfall {
            self.pitfall = pitfall;
            self.game.field = pitfalls::apply(&self.game.field, pitfall);
            self.backdrop = Rc::new(Backdrop::new(&self.game.field, self.park.as_deref()));
        }
    }

    fn update(&mut self, input: &Input) {
        self.tabs.update(input);
        if input.pressed(Key::Char('v')) {
            self.next_view();
        }
        self.magnifier.update(input, &self.game);
        let above_tabs = |at| point_in_rect(at, diagram::AREA);
        self.game
            .update(input.pressed(Key::Space) || input.click().is_some_and(above_tabs));
        self.best = self.best.max(self.game.score.runs);
    }

    fn draw(&self, frame: &mut Framebuffer) {
        frame.paste(self.backdrop.picture(self.tabs.view()), 1);
        draw::game(frame, &self.game, self.tabs.view());
        self.magnifier.draw_sights(frame, &self.game);
        scoreboard::draw(frame, &self.game.score, self.best);
        self.magnifier.draw(frame, &self.game);
        self.tabs.draw(frame);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        if self.tabs.view() == View::Field {
            let mut both = self.clone();
            both.tabs.open(View::Both);
            both.draw(frame);
        }
        draw::hitboxes(frame, &self.game);
    }

    fn caption(&self) -> Caption {
        caption::explain(&self.game, self.magnifier.pixel(&self.game))
    }

    fn state(&self) -> Json {
        let Game { ball, score, .. } = &self.game;
        let (state, call) = match self.game.state {
            State::Ready => ("ready", None),
            State::WindUp => ("wind_up", None),
            State::Flight => ("flight", None),
            State::Called(call) => ("called", Some(call.name())),
            State::GameOver => ("game_over", None),
        };
        let on_map = self.game.look.as_ref().and_then(Look::area);
        let area = self.game.contact.map(|_| Area::Bat).or(on_map);
        let magnified = self.magnifier.pixel(&self.game);
        json!({
            "state": state,
            "call": call,
            "area": area::name(area),
            "ball": {
                "x": ball.position.x,
                "y": ball.position.y,
                "speed": ball.speed,
                "angle": ball.angle,
            },
            "balls": score.balls,
            "strikes": score.strikes,
            "outs": score.outs,
            "runs": score.runs,
            "bases": score.bases(),
            "view": self.tabs.name(),
            "magnifier": { "x": magnified.x, "y": magnified.y },
        })
    }

    fn answer(&self, question: &str) -> Result<String, String> {
        probe::answer(&self.game.field, question)
    }
}

impl HitAreas {
    /// For `cargo course play`: puts a learner's index in place of ours, and shows what it reads.
    #[doc(hidden)]
    pub fn practise(&mut self, find_index: FindIndex) {
        self.game.field.practice = Some(find_index);
        self.backdrop = Rc::new(Backdrop::new(&self.game.field, self.park.as_deref()));
        self.tabs.open(View::Map);
    }

    fn next_view(&mut self) {
        self.tabs.open(match self.tabs.view() {
            View::Field => View::Map,
            View::Map => View::Both,
            View::Both => View::Field,
        });
    }
}

fn built_in(file: &[u8]) -> Result<Rc<Image>, Error> {
    let image = Image::decode(file).map(Rc::new);
    image.map_err(|cause| Error::new("the chapter's images folder", &cause))
}
