//! Chapter 10: why did it pass straight through?
//!
//! The tests are [`nearmiss::rects_sweep`], [`nearmiss::circles_sweep`] and
//! [`nearmiss::circle_rect_sweep`]. `steps.rs` does without them, by taking small steps. `slide.rs`
//! and `court.rs` move things with them.

mod court;
mod journey;
mod pitfalls;
mod rules;
mod slide;
mod steps;
mod views {
    pub mod balls;
    pub mod boxes;
    pub mod breakout;
    pub mod slide;
    pub mod steps;
}

use nearmiss_runtime::view::prelude::*;

use rules::{RIGHT, Rules};
use views::{balls::Balls, boxes::Boxes, breakout::Breakout, slide::Slide, steps::Steps};

const CONTENTS: Contents<Rules> = Contents {
    views: &[
        Steps::VIEW,
        Boxes::VIEW,
        Balls::VIEW,
        Slide::VIEW,
        Breakout::VIEW,
    ],
    opens_at: Some(Breakout::NAME),
    keys: &[
        ("drag", "move a shape, the slider or the paddles"),
        ("arrows", "move the marked shape, or the paddles"),
        ("Z, X", "move the slider"),
        ("space", "mark the next shape, or let the paddles play"),
        ("1 2 3 ...", "change the view, or click its tab"),
    ],
    buttons: &[(Key::Left, "←"), (Key::Right, "→"), (Key::Space, "auto")],
    ..Contents::new("10. Sweeps", RIGHT)
};

scene! {
    /// The chapter's demo: four diagrams, and two games of Breakout side by side.
    pub struct Sweeps(CONTENTS, Rules);
}

impl Sweeps {
    /// For `cargo course play`: stops the box with a learner's grown wall.
    pub fn practise(&mut self, grow: fn(Rect, Vec2) -> Rect) {
        self.0.hand_in(|rules| rules.grow = grow);
        self.0.open(Boxes::NAME);
    }
}
