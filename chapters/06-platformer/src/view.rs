//! The stages one after another, joined to their flags, their keys and their trace.

use std::sync::Arc;

use nearmiss_runtime::view::prelude::*;

use crate::draw::{self, Trail};
use crate::game::{Game, State};
use crate::level::Level;
use crate::player::Controls;
use crate::rules::Rules;
use crate::{caption, pitfalls};

const LEVEL: Setting = Setting::file("level", "Play a stage that you typed");
const STAGE: Setting = Setting::new("stage", "N", "Start at this stage");

const BUILT_IN: [&str; 3] = [
    include_str!("../levels/1-meadow.txt"),
    include_str!("../levels/2-ruins.txt"),
    include_str!("../levels/3-tower.txt"),
];

#[derive(Clone)]
pub struct Stages {
    levels: Vec<Arc<Level>>,
    /// Which of the levels a new game starts at, and which is being played.
    first: usize,
    current: usize,
    game: Game,
    trail: Trail,
}

impl Stages {
    fn load(&mut self, index: usize) {
        let level = self.levels[index].clone();
        self.game = Game::new(level, self.game.rng.clone(), self.game.rules);
        (self.current, self.trail) = (index, Trail::default());
    }
}

fn controls(input: &Input) -> Controls {
    Controls {
        left: input.held(Key::Left) || input.held(Key::Char('a')),
        right: input.held(Key::Right) || input.held(Key::Char('d')),
        jump: input.pressed(Key::Space),
        attack: input.pressed(Key::Char('x')),
    }
}

impl View<Rules> for Stages {
    const NAME: Name = Name::new("game");
    const SETTINGS: &[Setting] = &[LEVEL, STAGE];
    const PITFALLS: &[Wrong<Rules>] = pitfalls::ALL;

    fn new(setup: &Setup, _: &mut Board, rules: Rules) -> Result<Self, Error> {
        let levels = match setup.read(LEVEL, Level::parse)? {
            Some(level) => Ok(vec![level]),
            None => BUILT_IN.into_iter().map(Level::parse).collect(),
        };
        let levels = levels.map_err(|cause| Error::new("a built-in stage", &cause))?;
        let levels: Vec<Arc<Level>> = levels.into_iter().map(Arc::new).collect();
        let first = setup.integer(STAGE, 1..=levels.len() as i32)?.unwrap_or(1) as usize - 1;
        Ok(Self {
            game: Game::new(levels[first].clone(), setup.rng(), rules),
            levels,
            first,
            current: first,
            trail: Trail::default(),
        })
    }

    fn set_rules(&mut self, rules: Rules, _: &Board) {
        self.game.rules = rules;
    }

    fn update(&mut self, input: &Input, _: &Board) {
        if self.game.state == State::Play {
            self.game.update(controls(input));
            self.trail.add(self.game.player.body.rect());
        } else if input.pressed(Key::Space) || input.pressed(Key::Mouse) {
            self.load(self.first);
        }
        let is_last = self.current + 1 == self.levels.len();
        if self.game.state == State::Cleared && !is_last {
            self.load(self.current + 1);
        }
    }

    fn draw(&self, sheet: &mut Sheet) {
        draw::world(sheet, &self.game, self.current);
        draw::words(sheet, &self.game, self.current + 1, self.levels.len());
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        draw::overlay(sheet, &self.game, &self.trail);
    }

    fn caption(&self, _: &Board) -> Caption {
        caption::explain(&self.game)
    }

    fn status(&self) -> Status {
        Status {
            is_over: self.game.state != State::Play,
            actors: vec![self.game.player.body.rect()],
            camera: self.game.camera,
            ..Status::default()
        }
    }

    fn state(&self, _: &Board) -> Json {
        let (game, body) = (&self.game, &self.game.player.body);
        json!({
            "state": match game.state {
                State::Play => "play",
                State::GameOver(_) => "game_over",
                State::Cleared => "cleared",
            },
            "stage": self.current + 1,
            "player": {
                "x": body.position.x, "y": body.position.y,
                "w": body.size.x, "h": body.size.y,
                "vx": body.velocity.x, "vy": body.velocity.y,
                "grounded": body.grounded,
            },
            "camera": game.camera.json(),
            "enemies": game.enemies_left(),
            "revealed": game.stage.revealed.len(),
        })
    }
}
