use alloc::boxed::Box;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt;
use core::ops::Deref;

use crate::concave::cut_up;
use crate::outline::{PolygonError, clockwise, dents, edges, hull, without_slight_dents};
use crate::{Rect, Segment, Vec2};

/// A filled shape with straight edges that do not cross. It may have dents.
#[derive(Clone)]
pub struct Polygon {
    corners: Vec<Vec2>,
    bounds: Rect,
    /// A polygon with dents is cut up once, when it is made.
    cuts: Option<Box<Cuts>>,
}

#[derive(Clone)]
pub(crate) struct Cuts {
    /// Each is convex.
    pub parts: Vec<Polygon>,
    /// Where two parts meet.
    pub seams: Vec<Segment>,
}

impl Polygon {
    /// The polygon whose outline goes through `points`, either way round. A point that repeats the one
    /// before it is dropped, and so is a last point that repeats the first, even if rounding has moved it.
    pub fn new(points: Vec<Vec2>) -> Result<Self, PolygonError> {
        let corners = clockwise(points)?;
        let has_dents = dents(&corners).next().is_some();
        let cuts = has_dents.then(|| Box::new(cut_up(&corners)));
        Ok(Self {
            cuts,
            ..Self::convex(corners)
        })
    }

    pub(crate) fn convex(corners: Vec<Vec2>) -> Self {
        let least = corners.iter().copied().fold(Vec2::INFINITY, Vec2::min);
        let most = corners.iter().copied().fold(Vec2::NEG_INFINITY, Vec2::max);
        // Every query starts with the bounds, so NaN there makes a spoilt polygon hit nothing.
        let is_sound = corners.iter().all(|corner| corner.is_finite());
        let bounds = Rect::from_corners(least, if is_sound { most } else { Vec2::NAN });
        Self {
            corners,
            bounds,
            cuts: None,
        }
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
        self.mapped(&|corner| across * corner.x + down * corner.y + offset)
    }
    // ANCHOR_END: placed

    /// Convex polygons that together make up this one, and do not overlap. A polygon with no dents is
    /// its own only part. Otherwise there are at most twice as many parts as dents, and one more.
    pub fn convex_parts(&self) -> Vec<ConvexPolygon> {
        self.parts().iter().cloned().map(ConvexPolygon).collect()
    }

    pub(crate) fn parts(&self) -> &[Self] {
        self.cuts()
            .map_or(core::slice::from_ref(self), |cuts| &cuts.parts)
    }

    #[inline]
    pub(crate) fn cuts(&self) -> Option<&Cuts> {
        self.cuts.as_deref()
    }

    pub(crate) fn mapped(&self, place: &dyn Fn(Vec2) -> Vec2) -> Self {
        let cuts = self.cuts().map(|Cuts { parts, seams }| {
            let place_seam = |seam: &Segment| Segment::new(place(seam.start()), place(seam.end()));
            Box::new(Cuts {
                parts: parts.iter().map(|part| part.mapped(place)).collect(),
                seams: seams.iter().map(place_seam).collect(),
            })
        });
        let corners = self.corners.iter().copied().map(place).collect();
        Self {
            cuts,
            ..Self::convex(corners)
        }
    }
}

/// How it happens to be cut up is no part of what a polygon is.
impl PartialEq for Polygon {
    fn eq(&self, other: &Self) -> bool {
        self.corners == other.corners && self.bounds == other.bounds
    }
}

impl fmt::Debug for Polygon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Polygon");
        fields
            .field("corners", &self.corners)
            .field("bounds", &self.bounds)
            .finish()
    }
}

/// A polygon with no dents. It has all the methods of a [`Polygon`].
#[derive(Clone, Debug, PartialEq)]
pub struct ConvexPolygon(Polygon);

impl ConvexPolygon {
    /// As [`Polygon::new`], but an outline with a dent is refused. A corner that only rounding has
    /// made into a dent, such as one halfway along a sloping edge, is dropped.
    pub fn new(points: Vec<Vec2>) -> Result<Self, PolygonError> {
        let corners = without_slight_dents(clockwise(points)?);
        if let Some(dent) = dents(&corners).next() {
            return Err(PolygonError::NotConvex(dent));
        }
        Ok(Self(Polygon::convex(corners)))
    }

    /// The convex hull: the shape of an elastic band that is stretched round `points`. They may come in
    /// any order and number. It is an error if one is not finite, or if they enclose no area.
    pub fn hull(points: impl IntoIterator<Item = impl Borrow<Vec2>>) -> Result<Self, PolygonError> {
        let points = points.into_iter().map(|point| *point.borrow()).collect();
        hull(points).map(|corners| Self(Polygon::convex(corners)))
    }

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
