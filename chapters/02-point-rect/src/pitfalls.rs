//! A wrong version of the test, to switch on and watch.

use nearmiss_runtime::view::prelude::*;

use crate::rules::Rules;

// ANCHOR: point_in_rect
fn point_in_rect(point: Vec2, rect: Rect) -> bool {
    let in_columns = rect.left() <= point.x && point.x < rect.right();
    let in_rows = rect.top() <= point.y && point.y < rect.bottom();
    in_columns || in_rows // Wrong: one axis is enough for a yes.
}
// ANCHOR_END: point_in_rect

pub const OR_FOR_AND: Wrong<Rules> = Wrong {
    id: "or-for-and",
    about: "joins the axes with || (in the both-axes view)",
    swap: |rules| rules.point_in_rect = point_in_rect,
};
