//! The chapter's three tests, from the library. Each comes down to one distance and one reach.

use nearmiss_runtime::view::prelude::*;

/// The functions that the views are handed. A pitfall or a learner swaps one for another.
#[derive(Clone, Copy)]
pub struct Rules {
    pub point_in_circle: fn(Vec2, Circle) -> bool,
    pub circles_overlap: fn(Circle, Circle) -> bool,
    pub circle_rect_overlap: fn(Circle, Rect) -> bool,
    /// What they have to add to the caption, for a squared distance, a reach and their answer.
    pub remark: fn(Caption, f32, f32, bool) -> Caption,
    /// What they have to add to the picture, for a reach and the circles, with the large one first.
    pub show: fn(&mut Sheet, f32, &[Circle]),
}

pub const RIGHT: Rules = Rules {
    point_in_circle,
    circles_overlap,
    circle_rect_overlap,
    remark: |caption, _, _, _| caption,
    show: |_, _, _| {},
};
