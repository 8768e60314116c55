//! The game with its magnifier and its three backdrops, joined to its flags, its keys and its trace.

use std::sync::Arc;

use nearmiss_runtime::view::prelude::*;

use crate::area::{self, Area};
use crate::backdrop::{BOTH, Backdrop, MAP, PARK};
use crate::bat::Bat;
use crate::field::{Field, Look};
use crate::game::{Game, State};
use crate::image::{Image, Pixel};
use crate::magnifier::{self, Magnifier};
use crate::pitfalls::{END_ONLY, NO_BRACKETS, SOFT_BRUSH};
use crate::rules::Rules;
use crate::{caption, draw, near_colors, probe, scoreboard};

const HIT_MAP: &[u8] = include_bytes!("../images/hit-map.png");
const PAINTING: &[u8] = include_bytes!("../images/park.png");
const SWING: &[u8] = include_bytes!("../images/swing.png");

const FIELD: Setting = Setting::file("field", "Play on this PNG as the hit map");
const MAGNIFY: Setting = Setting::new(
    "magnify",
    "X,Y",
    "Start with the magnifier on this pixel of the map",
)
.live();
/// The magnifier can go a little beyond the largest map.
const MAP_REACH: i32 = 10_000;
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
    /// About paint that is nearly an area's colour.
    warning: Option<String>,
}

impl Baseball {
    fn draw_tab(&self, sheet: &mut Sheet, tab: Name) {
        self.backdrop.draw(sheet, tab);
        draw::game(sheet, &self.game, tab);
        self.magnifier.draw_sights(sheet, &self.game);
        scoreboard::draw(sheet, &self.game.score, self.best);
        self.magnifier.draw(sheet, &self.game);
    }
}

impl View<Rules> for Baseball {
    const NAME: Name = Name::new("game");
    const CONTROLS: &[Control] = &[TABS];
    const SETTINGS: &[Setting] = &[FIELD, MAGNIFY];
    const PITFALLS: &[Wrong<Rules>] = &[NO_BRACKETS, END_ONLY, SOFT_BRUSH];

    fn new(setup: &Setup, _: &mut Board, rules: Rules) -> Result<Self, Error> {
        let mut magnifier = Magnifier::default();
        magnifier.chosen = setup.point_within(MAGNIFY, MAP_REACH)?.map(Pixel::under);
        let (map, park) = match setup.read_bytes(FIELD, Image::decode)? {
            Some(map) => (Arc::new(map), None),
            None => (built_in(HIT_MAP)?, Some(built_in(PAINTING)?)),
        };
        let warning = near_colors::warning(&map);
        // A page has no terminal, and is smaller without this.
        if let Some(warning) = warning
            .as_ref()
            .filter(|_| cfg!(not(target_family = "wasm")))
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
            warning,
        })
    }

    fn set_rules(&mut self, rules: Rules, _: &Board) {
        self.game.field.rules = rules;
        self.backdrop = Arc::new(Backdrop::new(&self.game.field, self.park.as_deref()));
    }

    /// It has no shapes, and its download is smaller without the code that drags them.
    fn handle(&self, _: &mut Board, _: &Input) {}

    fn update(&mut self, input: &Input, _: &Board) {
        self.magnifier.update(input, &self.game);
        let above_tabs = |at| point_in_rect(at, AREA);
        self.game
            .update(input.pressed(Key::Space) || input.click().is_some_and(above_tabs));
        self.best = self.best.max(self.game.score.runs);
    }

    fn draw(&self, sheet: &mut Sheet) {
        self.draw_tab(sheet, sheet.board.tab(TABS));
        self.warning.iter().for_each(|warning| sheet.warn(warning));
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        if sheet.board.tab(TABS) == PARK {
            sheet.cover(AREA, BLACK);
            self.draw_tab(sheet, BOTH);
        }
        draw::hitboxes(sheet, &self.game);
    }

    fn caption(&self, board: &Board) -> Caption {
        caption::explain(
            &self.game,
            self.magnifier.pixel(&self.game),
            self.is_still(board),
        )
    }

    /// Before a game, the hit map is something to look at.
    fn is_still(&self, board: &Board) -> bool {
        self.game.state == State::Ready && board.tab(TABS) != PARK
    }

    /// Until there is a ball, nothing takes a step.
    fn pitfalls(&self, board: &Board) -> &'static [Wrong<Rules>] {
        if self.is_still(board) {
            &[NO_BRACKETS, SOFT_BRUSH]
        } else {
            Self::PITFALLS
        }
    }

    fn handles(&self, board: &Board) -> Vec<Handle> {
        let handle = self.magnifier.handle(MAGNIFY, &self.game);
        Vec::from_iter(self.is_still(board).then_some(handle))
    }

    fn pointed_at(&self, pointer: Vec2) -> Option<(Setting, String)> {
        let pixel = magnifier::pointed_at(pointer, &self.game);
        let value = pixel.map_or(String::new(), |Pixel { x, y }| format!("{x},{y}"));
        // Before a game there is no ball to go back to.
        let stays = pixel.is_none() && self.game.state == State::Ready;
        (pixel != self.magnifier.chosen && !stays).then_some((MAGNIFY, value))
    }

    /// With no value, the magnifier goes back to the ball.
    fn set(&mut self, setup: &Setup, _: &Board) -> Result<(), Error> {
        if setup.read_bytes(MAGNIFY, |text| Ok(text.is_empty()))? == Some(true) {
            self.magnifier.chosen = None;
        } else if let Some(place) = setup.point_within(MAGNIFY, MAP_REACH)? {
            self.magnifier.chosen = Some(Pixel::under(place));
        }
        Ok(())
    }

    fn status(&self) -> Status {
        Status {
            is_over: self.game.state == State::GameOver,
            wants_taps: self.game.state == State::Flight,
            actors: vec![Rect::from_center(self.game.ball.position, Vec2::splat(6.0))],
            ..Status::default()
        }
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
