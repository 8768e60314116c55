//! Chapter 4: circles against points, circles and rectangles.
//!
//! `rules.rs` lists the three tests, which are the library's.

mod art;
mod pitfalls;
mod rules;
mod shapes;
mod triangle;
mod views {
    pub mod circle;
    pub mod point;
    pub mod rect;
    pub mod sprites;
}

use nearmiss_runtime::view::prelude::*;

use rules::{RIGHT, Rules};
use views::{circle::TwoCircles, point::OnePoint, rect::OneRect, sprites::Sprites};

const CONTENTS: Contents<Rules> = Contents {
    views: &[
        OnePoint::VIEW,
        TwoCircles::VIEW,
        OneRect::VIEW,
        Sprites::VIEW,
    ],
    ..Contents::new("4. Circles", RIGHT)
};

scene! {
    /// The chapter's demo: a large circle, and three shapes to try against it.
    pub struct Circles(CONTENTS, Rules);
}

impl Circles {
    /// For `cargo course play`: puts a learner's test in place of ours, and opens the view of it.
    pub fn practise(&mut self, overlap: fn(Circle, Circle) -> bool) {
        self.0.hand_in(|rules| rules.circles_overlap = overlap);
        self.0.open(TwoCircles::NAME);
    }
}
