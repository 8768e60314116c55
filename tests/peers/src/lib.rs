//! Seeded shapes, each in two forms: the library's and parry's.

pub mod scenery;
pub mod scenes;
pub mod timing;

use nearmiss::{Capsule, Circle, ConvexPolygon, Polygon, Rect, Segment, Shape, Vec2};
use parry2d::math::{Pose, Vector};
use parry2d::shape::SharedShape;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// The kinds of shape that have no dents.
pub const CONVEX_KINDS: [&str; 6] = ["point", "segment", "rect", "circle", "capsule", "polygon"];

/// A convex shape of parry's, and where it is.
pub type Piece = (Pose, SharedShape);

/// One shape, twice.
#[derive(Clone)]
pub struct Twin<T> {
    /// As the library takes it.
    pub ours: T,
    /// As parry takes it. Only a concave polygon has more than one piece.
    pub pieces: Vec<Piece>,
}

impl<T> Twin<T> {
    fn new(ours: T, place: Vec2, theirs: SharedShape) -> Self {
        Self {
            ours,
            pieces: vec![(Pose::from_translation(vector(place)), theirs)],
        }
    }

    fn wrapped(self, wrap: impl Fn(T) -> Shape) -> Twin<Shape> {
        Twin {
            ours: wrap(self.ours),
            pieces: self.pieces,
        }
    }
}

/// parry has its own copy of glam.
pub fn vector(ours: Vec2) -> Vector {
    Vector::new(ours.x, ours.y)
}

/// A shape as parry takes it. A polygon with dents is a compound of its convex parts.
pub fn theirs(ours: &Shape) -> Piece {
    let convex = |part: &ConvexPolygon| {
        let corners = part.corners().iter().copied().map(vector).collect();
        SharedShape::convex_polyline_unmodified(corners).expect("a convex polygon")
    };
    let (place, shape) = match ours {
        &Shape::Point(point) => (point, SharedShape::ball(0.0)),
        Shape::Circle(circle) => (circle.center(), SharedShape::ball(circle.radius())),
        Shape::Rect(rect) => (
            rect.center(),
            SharedShape::cuboid(rect.width() / 2.0, rect.height() / 2.0),
        ),
        // The rest are moved to the origin, as parry likes them.
        _ => (
            ours.bounds().center(),
            match ours.moved(-ours.bounds().center()) {
                Shape::Segment(line) => {
                    SharedShape::segment(vector(line.start()), vector(line.end()))
                }
                Shape::Capsule(capsule) => {
                    let spine = capsule.spine();
                    SharedShape::capsule(
                        vector(spine.start()),
                        vector(spine.end()),
                        capsule.radius(),
                    )
                }
                Shape::Polygon(polygon) => match &polygon.convex_parts()[..] {
                    [whole] => convex(whole),
                    parts => SharedShape::compound(
                        parts
                            .iter()
                            .map(|part| (Pose::IDENTITY, convex(part)))
                            .collect(),
                    ),
                },
                _ => unreachable!("the other kinds are above"),
            },
        ),
    };
    (Pose::from_translation(vector(place)), shape)
}

/// Makes shapes near the origin.
pub struct Maker {
    rng: Pcg32,
    /// Whether every number is a small whole one, so that edges and corners often coincide.
    pub on_grid: bool,
}

impl Maker {
    /// The same seed gives the same shapes.
    pub fn new(seed: u64, on_grid: bool) -> Self {
        Self {
            rng: Pcg32::seed_from_u64(seed),
            on_grid,
        }
    }

    fn number(&mut self, low: i32, high: i32) -> f32 {
        if self.on_grid {
            self.rng.random_range(low..=high) as f32
        } else {
            self.rng.random_range(low as f32..high as f32)
        }
    }

    /// A place, or a motion, within `reach` on each axis.
    pub fn vector(&mut self, reach: i32) -> Vec2 {
        Vec2::new(self.number(-reach, reach), self.number(-reach, reach))
    }

    /// A point.
    pub fn point(&mut self) -> Twin<Vec2> {
        let point = self.vector(5);
        Twin::new(point, point, SharedShape::ball(0.0))
    }

    /// A rectangle with some area.
    pub fn rect(&mut self) -> Twin<Rect> {
        let rect = Rect::new(
            self.number(-6, 3),
            self.number(-6, 3),
            self.number(1, 6),
            self.number(1, 6),
        );
        Twin::new(
            rect,
            rect.center(),
            SharedShape::cuboid(rect.width() / 2.0, rect.height() / 2.0),
        )
    }

    /// A circle with some area.
    pub fn circle(&mut self) -> Twin<Circle> {
        let circle = Circle::new(self.vector(5), self.number(1, 5));
        Twin::new(circle, circle.center(), SharedShape::ball(circle.radius()))
    }

    /// A segment with some length.
    pub fn segment(&mut self) -> Twin<Segment> {
        let (a, b) = (self.vector(5), self.vector(5));
        if a == b {
            return self.segment();
        }
        Twin::new(
            Segment::new(a, b),
            Vec2::ZERO,
            SharedShape::segment(vector(a), vector(b)),
        )
    }

    /// A capsule with some area.
    pub fn capsule(&mut self) -> Twin<Capsule> {
        let (spine, radius) = (self.segment().ours, self.number(1, 3));
        let (a, b) = (spine.start(), spine.end());
        Twin::new(
            Capsule::new(a, b, radius),
            Vec2::ZERO,
            SharedShape::capsule(vector(a), vector(b), radius),
        )
    }

    /// A convex polygon of three to six corners, given in either winding.
    pub fn convex(&mut self) -> Twin<ConvexPolygon> {
        let (center, count) = (self.vector(3), self.rng.random_range(3..=6));
        loop {
            let corners: Vec<Vec2> = (0..count).map(|_| center + self.vector(4)).collect();
            if let Ok(ours) = ConvexPolygon::new(corners) {
                let corners = ours
                    .corners()
                    .iter()
                    .map(|&corner| vector(corner))
                    .collect();
                if let Some(theirs) = SharedShape::convex_polyline_unmodified(corners) {
                    return Twin::new(ours, Vec2::ZERO, theirs);
                }
            }
        }
    }

    /// A star with eight corners, which parry takes as a fan of triangles.
    pub fn polygon(&mut self) -> Twin<Polygon> {
        let (center, mut corners) = (self.vector(3), Vec::new());
        for way in [
            (1, 0),
            (1, 1),
            (0, 1),
            (-1, 1),
            (-1, 0),
            (-1, -1),
            (0, -1),
            (1, -1),
        ] {
            corners.push(center + Vec2::new(way.0 as f32, way.1 as f32) * self.number(1, 4));
        }
        let ours = Polygon::new(corners).expect("a star is a polygon");
        let piece = |edge: Segment| {
            (
                Pose::IDENTITY,
                SharedShape::triangle(vector(center), vector(edge.start()), vector(edge.end())),
            )
        };
        Twin {
            pieces: ours.edges().map(piece).collect(),
            ours,
        }
    }

    /// A shape of any kind.
    pub fn shape(&mut self) -> Twin<Shape> {
        let kind = self.rng.random_range(0..7);
        self.of_kind(kind)
    }

    /// A shape of any kind in [`CONVEX_KINDS`].
    pub fn convex_shape(&mut self) -> Twin<Shape> {
        let kind = self.rng.random_range(0..CONVEX_KINDS.len());
        self.of_kind(kind)
    }

    /// A shape of the kind that has this place in [`CONVEX_KINDS`]. Past its end, a star.
    pub fn of_kind(&mut self, kind: usize) -> Twin<Shape> {
        match kind {
            0 => self.point().wrapped(Shape::Point),
            1 => self.segment().wrapped(Shape::Segment),
            2 => self.rect().wrapped(Shape::Rect),
            3 => self.circle().wrapped(Shape::Circle),
            4 => self.capsule().wrapped(Shape::Capsule),
            5 => self
                .convex()
                .wrapped(|convex| Shape::Polygon(convex.into())),
            _ => self.polygon().wrapped(Shape::Polygon),
        }
    }
}
