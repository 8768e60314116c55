//! Chapter 2: is a point in a rectangle?
//!
//! The test itself is [`nearmiss::point_in_rect`]. The steps towards it are in `rules.rs`.

mod pitfalls;
mod rules;
mod shapes;
mod spans;
mod views {
    pub mod both_axes;
    pub mod buttons;
    pub mod one_axis;
}

use nearmiss_runtime::view::prelude::*;

use rules::{RIGHT, Rules};
use views::{both_axes::BothAxes, buttons::Buttons, one_axis::OneAxis};

const CONTENTS: Contents<Rules> = Contents {
    views: &[OneAxis::VIEW, BothAxes::VIEW, Buttons::VIEW],
    opens_at: Some(BothAxes::NAME),
    ..Contents::new("2. Point and rectangle", RIGHT)
};

scene! {
    /// The chapter's demo: a point and a rectangle, both of which can be dragged.
    pub struct PointRect(CONTENTS, Rules);
}

impl PointRect {
    /// For `cargo course play`: puts a learner's test in place of ours.
    pub fn practise(&mut self, inside: fn(Vec2, Rect) -> bool) {
        self.0.hand_in(|rules| rules.point_in_rect = inside);
    }
}
