//! The distance between two shapes, by brute force in `f64`, with no code from either library's queries.

use nearmiss::Vec2;
use nearmiss_peers::Piece;
use parry2d::shape::TypedShape;

use crate::pairs;

type Point = (f64, f64);

/// How far apart they are, once `a` has moved by `offset`. Below 0, it is their depth.
pub fn gap(a: &[Piece], offset: Vec2, b: &[Piece]) -> f32 {
    let gaps = pairs(a, b).map(|(a, b)| {
        let ((a, a_radius), (b, b_radius)) = (core(a, offset), core(b, Vec2::ZERO));
        widest_gap(&a, &b) - f64::from(a_radius + b_radius)
    });
    gaps.fold(f64::INFINITY, f64::min) as f32
}

/// Every piece is some corners, grown by a radius.
fn core((pose, shape): &Piece, offset: Vec2) -> (Vec<Point>, f32) {
    let (corners, radius) = match shape.as_typed_shape() {
        TypedShape::Ball(ball) => (vec![Default::default()], ball.radius),
        TypedShape::Cuboid(cuboid) => (cuboid.to_polyline(), 0.0),
        TypedShape::Segment(segment) => (vec![segment.a, segment.b], 0.0),
        TypedShape::Capsule(capsule) => {
            (vec![capsule.segment.a, capsule.segment.b], capsule.radius)
        }
        TypedShape::Triangle(triangle) => (triangle.vertices().to_vec(), 0.0),
        TypedShape::ConvexPolygon(polygon) => (polygon.points().to_vec(), 0.0),
        _ => unreachable!("no other shape is made"),
    };
    let sum = |parts: [f32; 3]| parts.map(f64::from).iter().sum::<f64>();
    let placed = corners.iter().map(|c| {
        (
            sum([c.x, pose.translation.x, offset.x]),
            sum([c.y, pose.translation.y, offset.y]),
        )
    });
    (placed.collect(), radius)
}

/// The best direction is along the line through some two corners, or square on to it. So try them all.
fn widest_gap(a: &[Point], b: &[Point]) -> f64 {
    let mut widest = None;
    for p in a.iter().chain(b) {
        for q in a.iter().chain(b).filter(|&q| q != p) {
            let (x, y) = (q.0 - p.0, q.1 - p.1);
            for (x, y) in [(x, y), (-y, x)] {
                let start = a
                    .iter()
                    .map(|c| c.0 * x + c.1 * y)
                    .fold(f64::INFINITY, f64::min);
                let end = b
                    .iter()
                    .map(|c| c.0 * x + c.1 * y)
                    .fold(f64::NEG_INFINITY, f64::max);
                let gap = (start - end) / (x * x + y * y).sqrt();
                widest = Some(gap.max(widest.unwrap_or(gap)));
            }
        }
    }
    widest.unwrap_or(0.0)
}
