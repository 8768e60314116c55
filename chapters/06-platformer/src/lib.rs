//! Chapter 6: what happens after a hit.
//!
//! Start with `game.rs`, whose `update` lists what happens in a frame, and then `body.rs`.

mod art;
mod body;
mod camera;
mod caption;
mod crowd;
mod draw;
mod enemy;
mod fights;
mod game;
mod grid;
mod hidden;
mod level;
mod pitfalls;
mod player;
mod rules;
mod stage;
mod tuning;
mod view;

use nearmiss_runtime::view::prelude::*;

use rules::{RIGHT, Rules, move_with};

const CONTENTS: Contents<Rules> = Contents {
    views: &[view::Stages::VIEW],
    size: (tuning::SCREEN.x as u32, tuning::SCREEN.y as u32),
    keys: &[
        ("left, right, A, D", "run"),
        ("space", "jump"),
        ("X", "attack"),
        ("space or click", "start again, from either ending"),
    ],
    buttons: &[
        (Key::Left, "←"),
        (Key::Right, "→"),
        (Key::Char('x'), "attack"),
        (Key::Space, "jump"),
    ],
    ..Contents::new("6. Platformer", RIGHT)
};

scene! {
    /// The chapter's game: run, jump and fight through three stages.
    pub struct Platformer(CONTENTS, Rules);
}

impl Platformer {
    /// For `cargo course play`: puts a learner's move across in place of the player's.
    pub fn practise(&mut self, slide: fn(Rect, f32, Vec<Rect>) -> f32) {
        self.0.hand_in(|rules| rules.move_player = move_with(slide));
    }
}
