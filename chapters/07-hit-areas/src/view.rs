//! The game with its magnifier and its three backdrops, joined to its flags, its keys and its trace.

use std::sync::Arc;

use nearmiss_runtime::view::prelude::*;

use crate::area::{self, Area};
use crate::backdrop::{BOTH, Backdrop, MAP, PARK};
use crate::bat::Bat;
use crate::field::{Field, Look};
use crate::game::{Game, State};
use crate::image::{Image, Pixel};
use crate::magnifier::Magnifier;
use crate::rules::Rules;
use crate::{caption, draw, near_colors, pitfalls, probe, scoreboard};

const HIT_MAP: &[u8] = include_bytes!("../images/hit-map.png");
const PAINTING: &[u8] = include_bytes!("../images/park.png");
const SWING: &[u8] = include_bytes!("../images/swing.png");

const FIELD: Setting = Setting::file("field", "Play on this PNG as the hit map");
const MAGNIFY: Setting = Setting::new(
    "magnify",
    "X,Y",
    "Start with the magnifier on this pixel of the map",
);
const TABS: Control =
    Control::tabs("view", "Start in this view", &[PARK, MAP, BOTH], PARK).next_with(Key::Char('v'));

#[derive(Clone)]
pub struct Baseball {
    game: Game,
    /// The most runs in a game since the program started.
    best: u32,
    magnifier: Magnifier,
    /// The painting that goes with the built-in map.
    park: Option<Arc<Image>>,
    backdrop: Arc<Backdrop>,
}

impl View<Rules> for Baseball {
    const NAME: Name = Name::new("game");
    const CONTROLS: &[Control] = &[TABS];
    const SETTINGS: &[Setting] = &[FIELD, MAGNIFY];
    const PITFALLS: &[Wrong<Rules>] = pitfalls::ALL;

    fn new(setup: &Setup, _: &mut Board, rules: Rules) -> Result<Self, Error> {
        let mut magnifier = Magnifier::default();
        magnifier.chosen = setup.point(MAGNIFY)?.map(Pixel::under);
        let (map, park) = match setup.read_bytes(FIELD, Image::decode)? {
            Some(map) => (Arc::new(map), None),
            None => (built_in(HIT_MAP)?, Some(built_in(PAINTING)?)),
        };
        // A page has no terminal to warn in, and is smaller without this.
        if cfg!(not(target_family = "wasm"))
            && let Some(warning) = near_colors::warning(&map)
        {
            eprintln!("warning: {warning}");
        }
        let field = Field { map, rules };
        let bat = Bat {
            sheet: built_in(SWING)?,
            swing: None,
        };
        Ok(Self {
            backdrop: Arc::new(Backdrop::new(&field, park.as_deref())),
            game: Game::new(field, bat, setup.rng()),
            best: 0,
            magnifier,
            park,
        })
    }

    fn set_rules(&mut self, rules: Rules, _: &Board) {
        self.game.field.rules = rules;
        self.backdrop = Arc::new(Backdrop::new(&self.game.field, self.park.as_deref()));
    }

    fn update(&mut self, input: &Input, _: &Board) {
        self.magnifier.update(input, &self.game);
        let above_tabs = |at| point_in_rect(at, AREA);
        self.game
            .update(input.pressed(Key::Space) || input.click().is_some_and(above_tabs));
        self.best = self.best.max(self.game.score.runs);
    }

    fn draw(&self, sheet: &mut Sheet) {
        let tab = sheet.board.tab(TABS);
        sheet.paste(self.backdrop.picture(tab), 1);
        draw::game(sheet, &self.game, tab);
        self.magnifier.draw_sights(sheet, &self.game);
        scoreboard::draw(sheet, &self.game.score, self.best);
        self.magnifier.draw(sheet, &self.game);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        if sheet.board.tab(TABS) == PARK {
            let mut board = sheet.board.clone();
            board.open(BOTH);
            let mut both = Sheet::new(sheet, &board);
            self.draw(&mut both);
            both.controls();
        }
        draw::hitboxes(sheet, &self.game);
    }

    fn caption(&self, _: &Board) -> Caption {
        caption::explain(&self.game, self.magnifier.pixel(&self.game))
    }

    fn state(&self, board: &Board) -> Json {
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
        let Vec2 { x, y } = ball.position;
        json!({
            "state": state,
            "call": call,
            "area": area::name(area),
            "ball": { "x": x, "y": y, "speed": ball.speed, "angle": ball.angle },
            "balls": score.balls,
            "strikes": score.strikes,
            "outs": score.outs,
            "runs": score.runs,
            "bases": score.bases(),
            "view": board.tab(TABS).id,
            "magnifier": { "x": magnified.x, "y": magnified.y },
        })
    }

    fn answer(&self, question: &str) -> Result<String, String> {
        probe::answer(&self.game.field, question)
    }
}

fn built_in(file: &[u8]) -> Result<Arc<Image>, Error> {
    let image = Image::decode(file).map(Arc::new);
    image.map_err(|cause| Error::new("the chapter's images folder", &cause))
}
