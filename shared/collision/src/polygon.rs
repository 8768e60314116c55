use alloc::vec::Vec;
use core::ops::Deref;

use crate::outline::{PolygonError, clockwise, edges};
use crate::{Rect, Segment, Vec2};

/// A filled shape with straight edges that do not cross. It may have dents.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    corners: Vec<Vec2>,
    bounds: Rect,
}

impl Polygon {
    /// The polygon whose outline goes through `points`, either way round. A point that repeats the one
    /// before it is dropped, and so is a last point that repeats the first.
    pub fn new(points: Vec<Vec2>) -> Result<Self, PolygonError> {
        clockwise(points).map(Self::from_corners)
    }

    fn from_corners(corners: Vec<Vec2>) -> Self {
        let least = corners.iter().copied().fold(Vec2::INFINITY, Vec2::min);
        let most = corners.iter().copied().fold(Vec2::NEG_INFINITY, Vec2::max);
        // Every query starts with the bounds, so NaN there makes a spoilt polygon hit nothing.
        let is_sound = corners.iter().all(|corner| corner.is_finite());
        let bounds = Rect::from_corners(least, if is_sound { most } else { Vec2::NAN });
        Self { corners, bounds }
    }

    /// The corners, clockwise. In a new polygon, the first is the leftmost of the highest.
    pub fn corners(&self) -> &[Vec2] {
        &self.corners
    }

    /// The edges, clockwise.
    pub fn edges(&self) -> impl Iterator<Item = Segment> {
        edges(&self.corners)
    }

    /// The bounding box: the smallest rectangle that holds the polygon.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    // ANCHOR: placed
    /// The same polygon, turned clockwise about (0, 0) by `angle`
    /// radians, and then moved by `offset`.
    pub fn placed(&self, angle: f32, offset: Vec2) -> Self {
        let across = Vec2::from_angle(angle);
        let down = across.perp();
        let place = |corner: &Vec2| across * corner.x + down * corner.y + offset;
        Self::from_corners(self.corners.iter().map(place).collect())
    }
    // ANCHOR_END: placed
}

/// A polygon with no dents. It has all the methods of a [`Polygon`].
#[derive(Clone, Debug, PartialEq)]
pub struct ConvexPolygon(Polygon);

impl ConvexPolygon {
    /// As [`Polygon::new`], but an outline with a dent is refused, however slight it is.
    // ANCHOR: convex
    pub fn new(points: Vec<Vec2>) -> Result<Self, PolygonError> {
        let polygon = Polygon::new(points)?;
        let next_edges = polygon.edges().skip(1).chain(polygon.edges());
        for (edge, next) in polygon.edges().zip(next_edges) {
            if edge.side(next.end()) < 0.0 {
                return Err(PolygonError::NotConvex(edge.end()));
            }
        }
        Ok(Self(polygon))
    }
    // ANCHOR_END: convex

    /// As [`Polygon::placed`].
    pub fn placed(&self, angle: f32, offset: Vec2) -> Self {
        Self(self.0.placed(angle, offset))
    }
}

impl Deref for ConvexPolygon {
    type Target = Polygon;

    fn deref(&self) -> &Polygon {
        &self.0
    }
}

impl From<ConvexPolygon> for Polygon {
    fn from(convex: ConvexPolygon) -> Self {
        convex.0
    }
}
