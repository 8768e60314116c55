//! Chapter 13: the small kindnesses that make a platformer feel right.
//!
//! Start with `game.rs`, whose `update` lists what happens in a frame. The robot, its mover and its
//! numbers are those of chapter 6, from `shared/robot`.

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
mod rules;
mod switches;
mod view;

use nearmiss_robot::tuning::SCREEN;
use nearmiss_runtime::view::prelude::*;

use rules::{RIGHT, Rules};

const CONTENTS: Contents<Rules> = Contents {
    views: &[game::Game::VIEW],
    size: (SCREEN.x as u32, SCREEN.y as u32),
    keys: &[
        ("left, right, A, D", "run"),
        ("space", "jump; hold it to go higher"),
        ("down, S", "drop through a plank"),
        ("1 to 7", "flip a switch, or click it"),
        ("enter", "skip to the next room"),
    ],
    buttons: &[
        (Key::Left, "←"),
        (Key::Down, "↓"),
        (Key::Right, "→"),
        (Key::Enter, "skip"),
        (Key::Space, "jump"),
    ],
    ..Contents::new("13. Game feel", RIGHT)
};

scene! {
    /// The chapter's game: six rooms, and seven switches.
    pub struct GameFeel(CONTENTS, Rules);
}

impl GameFeel {
    /// For `cargo course play`: lets a learner's rule say when to jump, from the frames since the robot
    /// was on the ground and the frames since the key went down. It starts among the gaps.
    pub fn practise(&mut self, may_jump: fn(u32, u32) -> bool) {
        self.0.hand_in(|rules| rules.may_jump = may_jump);
        self.0.open(Name::new(rooms::GAPS));
    }
}
