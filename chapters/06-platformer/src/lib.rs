//! Chapter 6: what happens after a hit.
//!
//! Start with `game.rs`, whose `update` lists the rules. This file joins the game to the runtime.

mod body;
mod camera;
mod caption;
mod crowd;
mod draw;
mod enemy;
mod fights;
mod game;
mod hidden;
mod level;
mod pitfalls;
mod player;
mod stage;

// Chapter 13 carries on from these.
#[doc(hidden)]
pub mod art;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod paint;
#[doc(hidden)]
pub mod tuning;

use std::rc::Rc;

use nearmiss_runtime::diagram::point_json;
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};

use body::Slide;
use draw::Trail;
use game::{Game, State};
use level::Level;
use player::Controls;
use tuning::SCREEN;

const LEVEL: Setting = Setting::file("level", "Play a stage that you typed");
const STAGE: Setting = Setting::new("stage", "N", "Start at this stage");

const BUILT_IN: [&str; 3] = [
    include_str!("../levels/1-meadow.txt"),
    include_str!("../levels/2-ruins.txt"),
    include_str!("../levels/3-tower.txt"),
];

/// The chapter's game: run, jump and fight through three stages.
#[derive(Clone)]
pub struct Platformer {
    levels: Vec<Rc<Level>>,
    /// Which of the levels a new game starts at, and which is being played.
    first: usize,
    current: usize,
    game: Game,
    trail: Trail,
}

impl Platformer {
    /// For `cargo course play`: puts a learner's move across in place of the player's.
    #[doc(hidden)]
    pub fn practise(&mut self, slide: Slide) {
        self.game.practice = Some(slide);
    }

    fn load(&mut self, index: usize) {
        self.current = index;
        let level = self.levels[index].clone();
        self.game = Game {
            practice: self.game.practice,
            ..Game::new(level, self.game.rng.clone(), self.game.pitfall)
        };
        self.trail = Trail::default();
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

impl Scene for Platformer {
    const NAME: &str = "platformer";
    const TITLE: &str = "6. Platformer";
    const SIZE: (u32, u32) = (SCREEN.x as u32, SCREEN.y as u32);
    const CONTROLS: &[(&str, &str)] = &[
        ("left, right, A, D", "run"),
        ("space", "jump"),
        ("X", "attack"),
        ("space or click", "start again, from either ending"),
    ];
    const BUTTONS: &[(Key, &str)] = &[
        (Key::Left, "←"),
        (Key::Right, "→"),
        (Key::Char('x'), "attack"),
        (Key::Space, "jump"),
    ];
    const PITFALLS: &[Pitfall] = pitfalls::ALL;
    const SETTINGS: &[Setting] = &[LEVEL, STAGE];

    fn new(setup: &Setup) -> Result<Self, Error> {
        let levels = match setup.read(LEVEL, Level::parse)? {
            Some(level) => Ok(vec![level]),
            None => BUILT_IN.into_iter().map(Level::parse).collect(),
        };
        let levels = levels.map_err(|cause| Error::new("a built-in stage", &cause))?;
        let levels: Vec<Rc<Level>> = levels.into_iter().map(Rc::new).collect();
        let first = setup.integer(STAGE, 1..=levels.len() as i32)?.unwrap_or(1) as usize - 1;
        Ok(Self {
            game: Game::new(levels[first].clone(), setup.rng(), None),
            levels,
            first,
            current: first,
            trail: Trail::default(),
        })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.game.pitfall = pitfall;
    }

    fn update(&mut self, input: &Input) {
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

    fn draw(&self, frame: &mut Framebuffer) {
        draw::world(frame, &self.game, self.current);
        draw::words(frame, &self.game, self.current + 1, self.levels.len());
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        draw::overlay(frame, &self.game, &self.trail);
    }

    fn caption(&self) -> Caption {
        caption::explain(&self.game)
    }

    fn state(&self) -> Json {
        let (game, body) = (&self.game, &self.game.player.body);
        json!({
            "state": match game.state {
                State::Play => "play",
                State::GameOver(_) => "game_over",
                State::Cleared => "cleared",
            },
            "stage": self.current + 1,
            "player": {
                "x": body.position.x,
                "y": body.position.y,
                "w": body.size.x,
                "h": body.size.y,
                "vx": body.velocity.x,
                "vy": body.velocity.y,
                "grounded": body.grounded,
            },
            "camera": point_json(game.camera),
            "enemies": game.enemies_left(),
            "revealed": game.stage.revealed.len(),
        })
    }
}
