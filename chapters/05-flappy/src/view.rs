//! Joins the game to its flags, its keys and its trace.

use nearmiss_runtime::view::prelude::*;

use crate::game::{Cause, Game, State};
use crate::pipes::Gaps;
use crate::rules::Rules;
use crate::tuning::MAX_INSET;
use crate::{caption, draw, pitfalls};

const GAPS: Setting = Setting::new(
    "gaps",
    "G,G,...",
    "How far each gap is below mid-screen, in turn, in place of random numbers",
);
const INSET: Control = Control::number(
    "inset",
    "Shrink the bird's hitbox by this much on every side, 0 to 19",
    MAX_INSET as i32,
);

pub const FLAP_KEYS: &[Key] = &[Key::Space, Key::Mouse];

impl View<Rules> for Game {
    const NAME: Name = Name::new("game");
    const CONTROLS: &[Control] = &[INSET];
    const SETTINGS: &[Setting] = &[GAPS];
    const PITFALLS: &[Wrong<Rules>] = &[pitfalls::NO_CEILING];

    fn new(setup: &Setup, board: &mut Board, rules: Rules) -> Result<Self, Error> {
        let gaps = match setup.integers(GAPS, -300..=300)? {
            Some(list) => Gaps::Listed(list.into()),
            None => Gaps::Random(setup.rng()),
        };
        Ok(Game::new(gaps, board.number(INSET) as f32, rules))
    }

    fn set_rules(&mut self, rules: Rules, _: &Board) {
        self.rules = rules;
    }

    fn handle(&self, board: &mut Board, input: &Input) {
        let inset = (self.bird.inset + input.nudge().x).clamp(0.0, MAX_INSET);
        board.set_number(INSET, inset as i32);
    }

    fn set(&mut self, _: &Setup, board: &Board) -> Result<(), Error> {
        self.bird.inset = board.number(INSET) as f32;
        Ok(())
    }

    fn update(&mut self, input: &Input, board: &Board) {
        self.bird.inset = board.number(INSET) as f32;
        self.update(FLAP_KEYS.iter().any(|&key| input.pressed(key)));
        self.best = self.best.max(self.score);
    }

    fn draw(&self, sheet: &mut Sheet) {
        draw::game(sheet, self);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        draw::hitboxes(sheet, self);
    }

    fn caption(&self, _: &Board) -> Caption {
        caption::explain(self)
    }

    fn status(&self) -> Status {
        let is_over = self.state != State::Play;
        Status {
            is_over,
            wants_taps: !is_over,
            actors: vec![self.bird.picture()],
            ..Status::default()
        }
    }

    fn state(&self, _: &Board) -> Json {
        let (state, cause) = match self.state {
            State::Play => ("play", None),
            State::GameOver(Cause::Ground) => ("game_over", Some("ground")),
            State::GameOver(Cause::Pipe(_)) => ("game_over", Some("pipe")),
        };
        let (Vec2 { x, y }, velocity) = (self.bird.position, self.bird.velocity);
        json!({
            "state": state,
            "player": { "x": x, "y": y, "vx": velocity.x, "vy": velocity.y },
            "pipes": self.pipes.len(),
            "score": self.score,
            "inset": self.bird.inset,
            "cause": cause,
        })
    }
}
