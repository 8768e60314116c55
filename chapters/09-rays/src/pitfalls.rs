//! Wrong versions of the tests, to switch on and watch.

use nearmiss::{Rect, Segment, segments_intersect};
use nearmiss_runtime::Pitfall;

pub const PARALLEL: Pitfall =
    Pitfall::new("parallel", "divides by zero when two segments are in line");
pub const EDGES_ONLY: Pitfall = Pitfall::new(
    "edges-only",
    "misses a segment that is wholly inside the box",
);

// ANCHOR: by_division
pub fn by_division(a: Segment, b: Segment) -> bool {
    let offset = b.start() - a.start();
    // Wrong: for parallel segments, this is 0.
    let slant = a.arrow().perp_dot(b.arrow());
    let share_of_a = offset.perp_dot(b.arrow()) / slant;
    let share_of_b = offset.perp_dot(a.arrow()) / slant;
    (0.0..=1.0).contains(&share_of_a) && (0.0..=1.0).contains(&share_of_b)
}
// ANCHOR_END: by_division

// ANCHOR: edges_only
pub fn edges_only(line: Segment, rect: Rect) -> bool {
    let edges = rect.edges();
    edges.into_iter().any(|edge| segments_intersect(line, edge))
}
// ANCHOR_END: edges_only
