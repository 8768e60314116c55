//! Chapter 7: any shape at all can be a hit area, if you paint it.
//!
//! Start with `image.rs` and `area.rs`, which turn a place into an area. `path.rs` and `field.rs`
//! do that along a step, and `game.rs` plays baseball with the answers.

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
mod rules;
mod score;
mod scoreboard;
mod tuning;
mod view;

use nearmiss_runtime::view::prelude::*;

use rules::{RIGHT, Rules, read_with};

const CONTENTS: Contents<Rules> = Contents {
    views: &[view::Baseball::VIEW],
    keys: &[
        ("click or space", "start, or swing"),
        ("V, or 1 2 3", "show the field, the hit map or both"),
        ("point, arrows", "move the magnifier"),
    ],
    buttons: &[(Key::Space, "swing")],
    question: Some(probe::PROBE),
    ..Contents::new("7. Hit areas", RIGHT)
};

scene! {
    /// The chapter's game: baseball, judged by the colour under the ball.
    pub struct HitAreas(CONTENTS, Rules);
}

impl HitAreas {
    /// For `cargo course play`: puts a learner's index in place of ours, and shows what it reads.
    pub fn practise(&mut self, find_index: fn(i32, i32, i32, i32) -> Option<usize>) {
        self.0.hand_in(|rules| rules.read = read_with(find_index));
        self.0.open(backdrop::MAP);
    }
}
