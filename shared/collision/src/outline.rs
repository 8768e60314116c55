//! Checks a list of points, and puts it in the one order that the polygon tests rely on.

use alloc::vec::Vec;
use core::fmt;

use crate::{Segment, Vec2, segments_intersect};

/// Every edge is checked against every other, so the time goes up with the square of this.
const MOST_POINTS: usize = 10_000;

/// Why a list of points is not a polygon.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PolygonError {
    /// There are fewer than three, once repeats are dropped.
    TooFewPoints,
    /// There are more than 10,000, once repeats are dropped.
    TooManyPoints,
    /// One holds NaN or infinity.
    NotFinite,
    /// They are all in line.
    NoArea,
    /// These two edges cross or touch, and are not neighbours.
    CrossingEdges(Segment, Segment),
    /// A convex polygon was wanted, but there is a dent at this corner.
    NotConvex(Vec2),
}

impl fmt::Display for PolygonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooFewPoints => f.write_str("too few points: a polygon needs three that differ"),
            Self::TooManyPoints => write!(f, "too many points: the limit is {MOST_POINTS}"),
            Self::NotFinite => f.write_str("a point holds NaN or infinity"),
            Self::NoArea => f.write_str("no area: the points are all in line"),
            Self::CrossingEdges(a, b) => write!(
                f,
                "edges cross or touch: {}-{} and {}-{}",
                a.start(),
                a.end(),
                b.start(),
                b.end()
            ),
            Self::NotConvex(corner) => write!(f, "not convex: there is a dent at {corner}"),
        }
    }
}

impl core::error::Error for PolygonError {}

/// From each corner to the next, and from the last to the first.
pub(crate) fn edges(corners: &[Vec2]) -> impl Iterator<Item = Segment> {
    let edge = |index: usize| {
        Segment::new(
            corners[index],
            *corners.get(index + 1).unwrap_or(&corners[0]),
        )
    };
    (0..corners.len()).map(edge)
}

pub(crate) fn clockwise(mut points: Vec<Vec2>) -> Result<Vec<Vec2>, PolygonError> {
    points.dedup();
    if points.first() == points.last() {
        points.pop();
    }
    check(&points)?;

    let is_before = |a: Vec2, b: Vec2| (a.y, a.x) < (b.y, b.x);
    let first = (0..points.len()).fold(0, |best, n| {
        if is_before(points[n], points[best]) {
            n
        } else {
            best
        }
    });
    points.rotate_left(first);
    // The highest corner cannot be a dent, so the turn there is the way that the whole outline goes.
    if Segment::new(points[points.len() - 1], points[0]).side(points[1]) < 0.0 {
        points[1..].reverse();
    }
    Ok(points)
}

fn check(points: &[Vec2]) -> Result<(), PolygonError> {
    if points.len() > MOST_POINTS {
        return Err(PolygonError::TooManyPoints);
    }
    if !points.iter().all(|point| point.is_finite()) {
        return Err(PolygonError::NotFinite);
    }
    let &[a, b, _, ..] = points else {
        return Err(PolygonError::TooFewPoints);
    };
    if points
        .iter()
        .all(|&point| Segment::new(a, b).side(point) == 0.0)
    {
        return Err(PolygonError::NoArea);
    }
    let edges: Vec<Segment> = edges(points).collect();
    for (index, &edge) in edges.iter().enumerate() {
        // The first edge is the last one's neighbour.
        let end = if index == 0 {
            edges.len() - 1
        } else {
            edges.len()
        };
        let mut strangers = edges[..end].iter().skip(index + 2);
        if let Some(&other) = strangers.find(|&&other| segments_intersect(edge, other)) {
            return Err(PolygonError::CrossingEdges(edge, other));
        }
    }
    Ok(())
}
