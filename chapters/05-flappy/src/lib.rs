//! Chapter 5: a whole game from one collision test.
//!
//! Start with `game.rs`, whose `update` lists what happens in a frame.

mod art;
mod bird;
mod caption;
mod draw;
mod game;
mod pipes;
mod pitfalls;
mod rules;
mod tuning;
mod view;

use nearmiss_runtime::view::prelude::*;

use rules::{RIGHT, Rules};

const CONTENTS: Contents<Rules> = Contents {
    views: &[game::Game::VIEW],
    size: (tuning::SCREEN.x as u32, tuning::SCREEN.y as u32),
    keys: &[
        ("click or space", "flap, or start again"),
        ("right, left", "make the hitbox more forgiving, or less"),
    ],
    buttons: &[(Key::Space, "flap")],
    start_keys: view::FLAP_KEYS,
    ..Contents::new("5. Flappy", RIGHT)
};

scene! {
    /// The chapter's game: fly a bird through the gaps between pipes.
    pub struct Flappy(CONTENTS, Rules);
}

impl Flappy {
    /// For `cargo course play`: puts a learner's hitbox in place of ours.
    pub fn practise(&mut self, hitbox: fn(Vec2, Vec2, f32) -> Rect) {
        self.0.hand_in(|rules| rules.hitbox = hitbox);
    }
}
