//! The functions that the views are handed. A pitfall or a learner swaps one for another.

use nearmiss_runtime::view::prelude::*;

#[derive(Clone, Copy)]
pub struct Rules {
    pub closest_point: fn(Segment, Vec2) -> Vec2,
    pub segments_intersect: fn(Segment, Segment) -> bool,
    /// What that has to add to the caption.
    pub remark: fn(Caption, Segment, Segment) -> Caption,
    pub meets_rect: fn(Segment, Rect) -> bool,
    /// What that looks for, in words.
    pub rect_test: &'static str,
}

pub const RIGHT: Rules = Rules {
    closest_point: Segment::closest_point,
    segments_intersect,
    remark: |caption, _, _| caption,
    meets_rect: |line, rect| intersects(&Shape::Segment(line), &Shape::Rect(rect)),
    rect_test: "A is inside, or an edge is met",
};
