//! Chapter 13: the small kindnesses that make a platformer feel right.
//!
//! Start with `game.rs`, whose `update` lists the rules. The robot, the tiles and the numbers for
//! running and jumping are chapter 6's.

mod body;
mod caption;
mod corner;
mod draw;
mod game;
mod ground;
mod jump;
mod lift;
mod pitfalls;
mod room;
mod rooms;
mod switches;

use nearmiss::Vec2;
use nearmiss_runtime::diagram::rect_json;
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};
use platformer::tuning::SCREEN;

use game::{Controls, Game};
use rooms::PLANS;
use switches::Switches;

const ROOM: Setting = Setting::new(
    "room",
    "NAME",
    "planks, slopes, lifts, gaps, spikes or hatch",
);
const OFF: Setting = Setting::new(
    "off",
    "NAMES",
    "Switches to turn off, with commas between, or all",
);
const FEET: Setting = Setting::new("feet", "X,Y", "Where the middle of the robot's feet starts");

/// The chapter's game: six rooms, and seven switches.
#[derive(Clone)]
pub struct GameFeel {
    game: Game,
}

impl GameFeel {
    /// For `cargo course play`: lets a learner's rule say when to jump, from the frames since the robot
    /// was on the ground and the frames since the key went down.
    #[doc(hidden)]
    pub fn practise(&mut self, may_jump: fn(u32, u32) -> bool) {
        self.game.practice = Some(may_jump);
        self.game.enter(rooms::GAPS);
    }
}

impl Scene for GameFeel {
    const NAME: &str = "game-feel";
    const TITLE: &str = "13. Game feel";
    const SIZE: (u32, u32) = (SCREEN.x as u32, SCREEN.y as u32);
    const CONTROLS: &[(&str, &str)] = &[
        ("left, right, A, D", "run"),
        ("space", "jump; hold it to go higher"),
        ("down, S", "drop through a plank"),
        ("1 to 7", "flip a switch, or click it"),
        ("enter", "skip to the next room"),
    ];
    const BUTTONS: &[(Key, &str)] = &[
        (Key::Left, "←"),
        (Key::Right, "→"),
        (Key::Down, "↓"),
        (Key::Space, "jump"),
        (Key::Enter, "skip"),
    ];
    const PITFALLS: &[Pitfall] = pitfalls::ALL;
    const SETTINGS: &[Setting] = &[ROOM, OFF, FEET];

    fn new(setup: &Setup) -> Result<Self, Error> {
        let names: Vec<(usize, &str)> = PLANS.iter().map(|plan| plan.name).enumerate().collect();
        let switches = setup.read(OFF, Switches::all_but)?.unwrap_or(Switches::ALL);
        let mut game = Game::new(setup.choice(ROOM, &names)?.unwrap_or(0), switches);
        game.body.feet = setup.point(FEET)?.unwrap_or(game.body.feet);
        Ok(Self { game })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.game.pitfall = pitfall;
    }

    fn update(&mut self, input: &Input) {
        self.game.switches.update(input);
        if input.pressed(Key::Enter) {
            self.game.enter(self.game.index + 1);
        }
        let held = |key, letter| input.held(key) || input.held(Key::Char(letter));
        self.game.update(Controls {
            way: f32::from(held(Key::Right, 'd')) - f32::from(held(Key::Left, 'a')),
            down: held(Key::Down, 's'),
            jump_pressed: input.pressed(Key::Space),
            jump_held: input.held(Key::Space),
        });
    }

    fn draw(&self, frame: &mut Framebuffer) {
        draw::game(&self.game, frame);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        draw::hitboxes(&self.game, frame);
    }

    fn caption(&self) -> Caption {
        caption::explain(&self.game)
    }

    fn state(&self) -> Json {
        let (game, body) = (&self.game, &self.game.body);
        let Vec2 { x, y } = body.feet;
        json!({
            "room": PLANS[game.index].name,
            "feet": { "x": x, "y": y, "vx": body.velocity.x, "vy": body.velocity.y, "grounded": body.grounded },
            "lifts": game.room.lifts.iter().map(|lift| rect_json(lift.rect)).collect::<Json>(),
            "event": game.event.map(|event| event.name),
            "flags": game.flags,
            "losses": game.losses,
        })
    }
}
