//! Short cuts for pairs that need no search. A *ball* is a point or a circle, and a *rod* is a segment or
//! a capsule. In each, a NaN gives a distance of NaN.

use libm::sqrt;

use crate::convex::pick;
use crate::hardened::contacts::parting;
use crate::{Capsule, Circle, Contact, Polygon, Rect, Segment, Shape, Vec2};

impl Shape {
    #[inline]
    pub(crate) fn ball(&self) -> Option<Circle> {
        match *self {
            Self::Point(point) => Some(Circle::new(point, 0.0)),
            Self::Circle(circle) => Some(circle),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn rod(&self) -> Option<Capsule> {
        match *self {
            Self::Segment(segment) => Some(segment.into()),
            Self::Capsule(capsule) => Some(capsule),
            _ => None,
        }
    }
}

/// How far a ball is from any shape. It is below 0 if the ball reaches in.
#[inline]
pub(crate) fn ball_distance(ball: Circle, other: &Shape) -> f64 {
    let center = ball.center();
    let to_point = |point: Vec2| point.as_dvec2().distance_squared(center.as_dvec2());
    let (squared, radius) = match other {
        Shape::Point(point) => (to_point(*point), 0.0),
        Shape::Circle(circle) => (to_point(circle.center()), circle.radius()),
        Shape::Segment(segment) => (segment.distance_squared(center), 0.0),
        Shape::Capsule(capsule) => (capsule.spine().distance_squared(center), capsule.radius()),
        Shape::Rect(rect) => (rects_apart(Rect::from_corners(center, center), *rect), 0.0),
        Shape::Polygon(polygon) => (to_polygon(center, polygon), 0.0),
    };
    sqrt(squared) - (f64::from(ball.radius()) + f64::from(radius))
}

/// The square of the distance from `point` to `polygon`.
fn to_polygon(point: Vec2, polygon: &Polygon) -> f64 {
    let corners = polygon.corners();
    let (mut squared, mut is_inside, mut start) =
        (f64::INFINITY, false, corners[corners.len() - 1]);
    for &end in corners {
        let edge = Segment::new(core::mem::replace(&mut start, end), end);
        squared = nearer(squared, edge.distance_squared(point));
        // As in `point_in_polygon`, it is inside if an odd number of edges pass on one side of it.
        let is_level = (edge.start().y <= point.y) != (end.y <= point.y);
        is_inside ^= is_level & ((edge.side(point) > 0.0) == (end.y > point.y));
    }
    let squared = pick(is_inside, 0.0, squared);
    pick(
        point.is_nan() | polygon.bounds().is_nan(),
        f64::NAN,
        squared,
    )
}

/// The square of the distance between two rectangles.
#[inline]
pub(crate) fn rects_apart(a: Rect, b: Rect) -> f64 {
    let gaps = (a.top_left() - b.bottom_right()).max(b.top_left() - a.bottom_right());
    pick(
        a.is_nan() | b.is_nan(),
        f64::NAN,
        gaps.max(Vec2::ZERO).as_dvec2().length_squared(),
    )
}

/// How far apart two rods are. Unless their spines cross, one of the four ends is a nearest point.
#[inline]
pub(crate) fn rods_distance(a: Capsule, b: Capsule) -> f64 {
    let (one, other) = (a.spine(), b.spine());
    let (from_one, from_other) = (ends_from(one, other), ends_from(other, one));
    let squared = pick(
        from_one.1 & from_other.1,
        0.0,
        nearer(from_one.0, from_other.0),
    );
    sqrt(pick(one.is_nan() | other.is_nan(), f64::NAN, squared))
        - (f64::from(a.radius()) + f64::from(b.radius()))
}

/// The square of how near an end of `other` comes to `line`, and whether its ends are on opposite sides.
#[inline(always)]
fn ends_from(line: Segment, other: Segment) -> (f64, bool) {
    let squared = nearer(
        line.distance_squared(other.start()),
        line.distance_squared(other.end()),
    );
    (
        squared,
        line.side(other.start()) * line.side(other.end()) < 0.0,
    )
}

#[inline]
fn nearer(least: f64, next: f64) -> f64 {
    pick(next < least, next, least)
}

/// How a ball overlaps a rod. It is `Err` if the ball's centre is on the spine, where no way out is plain.
#[inline]
pub(crate) fn ball_rod_contact(ball: Circle, rod: Capsule) -> Result<Option<Contact>, ()> {
    let (spine, center) = (rod.spine(), ball.center());
    let reach = f64::from(ball.radius()) + f64::from(rod.radius());
    let squared = spine.distance_squared(center);
    if squared < reach * reach {
        let (start, apart) = (spine.start().as_dvec2(), sqrt(squared));
        let (arrow, offset) = (spine.end().as_dvec2() - start, center.as_dvec2() - start);
        let along = offset.dot(arrow);
        let from_an_end = pick(along <= 0.0, offset, offset - arrow);
        let from_a_side = arrow.perp() * (spine.side(center) / arrow.length_squared());
        let outwards = pick(
            (0.0 < along) & (along < arrow.length_squared()),
            from_a_side,
            from_an_end,
        );
        let contact = Contact {
            normal: (outwards / apart).as_vec2() + 0.0,
            depth: (reach - apart) as f32,
            point: (center.as_dvec2() - outwards * (f64::from(ball.radius()) / reach)).as_vec2(),
        };
        let contact = parting(contact, || [ball.bounds(), rod.bounds()]);
        return if squared > 0.0 {
            Ok(Some(contact))
        } else {
            Err(())
        };
    }
    Ok(None)
}
