//! Any shape as convex pieces, which is how the tests of any pair take it.

use crate::convex::{Convex, Core};
use crate::shape::Form;
use crate::{Capsule, Circle, Polygon, Rect, Segment, Vec2};

/// A convex shape, or one convex part of a polygon with dents.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece<'a> {
    pub convex: Convex<'a>,
    pub bounds: Rect,
}

impl From<Rect> for Piece<'_> {
    #[inline]
    fn from(bounds: Rect) -> Self {
        let convex = bounds.into();
        Self { convex, bounds }
    }
}

impl From<Capsule> for Piece<'_> {
    #[inline]
    fn from(capsule: Capsule) -> Self {
        let (convex, bounds) = (capsule.into(), capsule.bounds());
        Self { convex, bounds }
    }
}

impl From<Circle> for Piece<'_> {
    #[inline]
    fn from(circle: Circle) -> Self {
        Capsule::new(circle.center(), circle.center(), circle.radius()).into()
    }
}

impl<'a> From<&'a Polygon> for Piece<'a> {
    #[inline]
    fn from(convex: &'a Polygon) -> Self {
        let (convex, bounds) = (convex.corners().into(), convex.bounds());
        Self { convex, bounds }
    }
}

impl<'a> Form<'a> {
    #[inline]
    pub fn bounds(self) -> Rect {
        match self {
            Self::Round(capsule) => capsule.bounds(),
            Self::Rect(rect) => rect,
            Self::Polygon(polygon) => polygon.bounds(),
        }
    }

    /// The whole shape as one piece, unless it has dents.
    #[inline]
    pub fn whole(self) -> Option<Piece<'a>> {
        match self {
            Self::Round(capsule) => Some(capsule.into()),
            Self::Rect(rect) => Some(rect.into()),
            Self::Polygon(polygon) => polygon.cuts().is_none().then(|| polygon.into()),
        }
    }

    #[inline]
    pub fn pieces(self) -> impl Iterator<Item = Piece<'a>> + Clone {
        let (whole, parts) = match self {
            Self::Polygon(polygon) => (None, polygon.parts()),
            _ => (self.whole(), &[][..]),
        };
        whole.into_iter().chain(parts.iter().map(Piece::from))
    }

    /// A shape with no thickness could lie on a seam between two parts, and overlap neither. These are
    /// slivers that cover the seams, this `wide`, and stop just short of the outline.
    pub fn seams(self, wide: f64) -> impl Iterator<Item = Piece<'a>> + Clone {
        let seams = match self {
            Self::Polygon(polygon) => polygon.cuts().map_or(&[][..], |cuts| &cuts.seams),
            _ => &[],
        };
        seams.iter().map(move |seam| {
            let (start, end) = (seam.start().as_dvec2(), seam.end().as_dvec2());
            let short = (end - start).normalize_or_zero() * wide * 256.0;
            let core = Core::Line(start + short, end - short);
            Piece {
                convex: Convex { core, radius: wide },
                bounds: seam.bounds(),
            }
        })
    }

    /// The point or the line that a shape with no thickness is.
    #[inline]
    pub fn thin(self) -> Option<Segment> {
        match self {
            Self::Round(capsule) if capsule.radius() == 0.0 => Some(capsule.spine()),
            Self::Rect(rect) if rect.size().min_element() == 0.0 => {
                let [top, right, ..] = rect.edges();
                Some(Segment::new(top.start(), right.end()))
            }
            _ => None,
        }
    }

    /// The point that a shape with no size is.
    #[inline]
    pub fn point(self) -> Option<Vec2> {
        let line = self.thin()?;
        (line.start() == line.end()).then_some(line.start())
    }
}
