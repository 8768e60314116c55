//! Chapter 9: what does a line meet, and where?
//!
//! The tests are [`nearmiss::segments_intersect`], [`nearmiss::intersects`] and
//! [`nearmiss::cast_ray`]. The guards' eyes are in `sight.rs`.

mod blue;
mod obstacles;
mod pitfalls;
mod rules;
mod sight;
mod views {
    pub mod cross;
    pub mod dot;
    pub mod guard;
    pub mod lines;
    pub mod ray;
    pub mod shapes;
}

use nearmiss_runtime::view::prelude::*;

use rules::{RIGHT, Rules};
use views::{cross::Cross, dot::Dot, guard::Museum, lines::Lines, ray::Ray, shapes::Shapes};

const CONTENTS: Contents<Rules> = Contents {
    views: &[
        Dot::VIEW,
        Cross::VIEW,
        Lines::VIEW,
        Shapes::VIEW,
        Ray::VIEW,
        Museum::VIEW,
    ],
    opens_at: Some(Museum::NAME),
    keys: &[
        ("drag", "move a shape, or lead the thief"),
        ("arrows", "move the marked shape, or the thief"),
        ("space", "mark the next shape, or try again"),
        ("1 2 3 ...", "change the view, or click its tab"),
    ],
    buttons: &[
        (Key::Left, "←"),
        (Key::Right, "→"),
        (Key::Up, "↑"),
        (Key::Down, "↓"),
    ],
    ..Contents::new("9. Segments and rays", RIGHT)
};

scene! {
    /// The chapter's demo: five diagrams, and a museum to rob.
    pub struct Rays(CONTENTS, Rules);
}

impl Rays {
    /// For `cargo course play`: puts a learner's closest point in place of ours.
    pub fn practise(&mut self, closest: fn(Segment, Vec2) -> Vec2) {
        self.0.hand_in(|rules| rules.closest_point = closest);
        self.0.open(Dot::NAME);
    }
}
