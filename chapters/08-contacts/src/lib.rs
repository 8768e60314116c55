//! Chapter 8: where did it hit, and how do I bounce?
//!
//! The contacts themselves are in the library: see [`nearmiss::Contact`]. What a game does with
//! them is in `physics.rs`.

mod explain;
mod physics;
mod pitfalls;
mod rules;
mod shapes;
mod views {
    pub mod bounce;
    pub mod circles;
    pub mod mixed;
    pub mod rects;
    pub mod table;
}

use nearmiss_runtime::view::prelude::*;

use rules::{RIGHT, Rules};
use views::{bounce::Bounce, circles::Circles, mixed::Mixed, rects::Rects, table::Table};

const CONTENTS: Contents<Rules> = Contents {
    views: &[
        Rects::VIEW,
        Circles::VIEW,
        Mixed::VIEW,
        Bounce::VIEW,
        Table::VIEW,
    ],
    opens_at: Some(Table::NAME),
    keys: &[
        (
            "drag",
            "move a shape; on the table, aim, and let go to shoot",
        ),
        ("arrows", "move the marked shape, or the aim"),
        ("space", "mark the next shape, or shoot"),
        ("1 2 3 ...", "change the view, or click its tab"),
    ],
    ..Contents::new("8. Contacts", RIGHT)
};

scene! {
    /// The chapter's demo: four diagrams, and a billiard table.
    pub struct Contacts(CONTENTS, Rules);
}

impl Contacts {
    /// For `cargo course play`: puts a learner's bounce in place of ours.
    pub fn practise(&mut self, bounce: fn(Vec2, Vec2, f32) -> Vec2) {
        self.0.hand_in(|rules| rules.bounce = bounce);
    }
}
