//! Chapter 1: pixels, positions and the simplest test of all.
//!
//! Start with `rules.rs`, which holds what the chapter teaches.

mod art;
mod pitfalls;
mod robot;
mod rules;
mod time;
mod tiny;
mod views {
    pub mod buffer;
    pub mod jump;
    pub mod line;
    pub mod origin;
    pub mod pictures;
    pub mod position;
    pub mod race;
}

use nearmiss_runtime::view::prelude::*;

use robot::{RobotView, With};
use rules::{RIGHT, Rules};
use views::{buffer::Buffer, line::Line, origin::Origin, pictures::Pictures, position::Position};

const CONTENTS: Contents<Rules> = Contents {
    views: &[
        With::<Pictures>::VIEW,
        With::<Position>::VIEW,
        Buffer::VIEW,
        With::<Origin>::VIEW,
        With::<Line>::VIEW,
        views::race::Race::VIEW.without_tab(),
        views::jump::Jump::VIEW.without_tab(),
    ],
    opens_at: Some(Line::NAME),
    ..Contents::new("1. Coordinates", RIGHT)
};

scene! {
    /// The chapter's demo: a robot to drag about, and a line for it to cross.
    pub struct Coordinates(CONTENTS, Rules);
}

impl Coordinates {
    /// For `cargo course play`: puts a learner's rule in place of ours, and opens the view of it.
    pub fn practise(&mut self, corner_of: fn(Vec2, Vec2) -> Vec2) {
        self.0.hand_in(|rules| rules.corner_of = corner_of);
        self.0.open(Origin::NAME);
    }
}
