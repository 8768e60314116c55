//! Wrong versions of the tests, to switch on and watch.

use nearmiss::{Polygon, Segment, Shape, Vec2, intersects, segments_intersect};
use nearmiss_runtime::Pitfall;

use crate::shadows::{axis, overlap};

pub const CONCAVE: Pitfall = Pitfall::new("concave", "uses separating axes on a shape with a dent");
pub const VERTEX: Pitfall =
    Pitfall::new("vertex", "counts twice when the ray goes through a corner");

/// Whether two shapes meet, if they are tested under `pitfall`.
pub fn meets(a: &Shape, b: &Shape, pitfall: Option<Pitfall>) -> bool {
    match (a, b, pitfall) {
        (Shape::Polygon(a), Shape::Polygon(b), Some(CONCAVE)) => by_axes(a, b),
        _ => intersects(a, b),
    }
}

// ANCHOR: by_axes
// Wrong: these may have dents.
fn by_axes(a: &Polygon, b: &Polygon) -> bool {
    let mut edges = a.edges().chain(b.edges());
    edges.all(|edge| overlap(a, b, axis(edge)) >= 0.0)
}
// ANCHOR_END: by_axes

// ANCHOR: by_touching
pub fn by_touching(point: Vec2, polygon: &Polygon) -> bool {
    let ray = Segment::new(point, point + Vec2::new(10_000.0, 0.0));
    // Wrong: a corner is part of two edges.
    let met = polygon
        .edges()
        .filter(|&edge| segments_intersect(ray, edge));
    met.count() % 2 == 1
}
// ANCHOR_END: by_touching
