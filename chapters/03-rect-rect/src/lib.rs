//! Chapter 3: do two rectangles overlap?
//!
//! The test itself is [`nearmiss::rects_overlap`]. Its second form is in `rules.rs`.

mod pair;
mod pitfalls;
mod rules;
mod views {
    pub mod centers;
    pub mod cross;
    pub mod edges;
}

use nearmiss_runtime::view::prelude::*;

use pair::Pair;
use rules::{RIGHT, Rules};
use views::{centers::Centers, cross::Cross, edges::Edges};

const CONTENTS: Contents<Rules> = Contents {
    views: &[
        Pair::<Edges>::VIEW,
        Pair::<Centers>::VIEW,
        Pair::<Cross>::VIEW,
    ],
    ..Contents::new("3. Two rectangles", RIGHT)
};

scene! {
    /// The chapter's demo: two rectangles to drag, and their shadows.
    pub struct RectRect(CONTENTS, Rules);
}

impl RectRect {
    /// For `cargo course play`: puts a learner's test in place of ours.
    pub fn practise(&mut self, overlap: fn(Rect, Rect) -> bool) {
        self.0.hand_in(|rules| rules.by_edges = overlap);
    }
}
