use libm::sqrt;

use super::{THICKEST_HAIR, hair_unless_whole};
use crate::ray::{ray_segment, ray_solid};
use crate::shape::Form;
use crate::{Hit, Segment, Shape, Vec2};

/// Where `ray`, going from its start to its end, first runs into `shape`. The place is
/// `ray.at(hit.time)`.
///
/// Grazing the shape, running along its edge and leaving its edge are not hits. A segment can be hit
/// at its very ends, so that nothing slips through a joint. A ray that starts inside hits at time 0,
/// with a normal that points back along the ray, or up if the ray has no length.
///
/// ```
/// # use nearmiss::*;
/// let ray = Segment::new(Vec2::ZERO, Vec2::new(100.0, 0.0));
/// let hit = cast_ray(ray, &Circle::new(Vec2::new(60.0, 0.0), 10.0).into());
/// assert_eq!(hit, Some(Hit { time: 0.5, normal: Vec2::NEG_X }));
/// ```
pub fn cast_ray(ray: Segment, shape: &Shape) -> Option<Hit> {
    ray_form(ray, shape.form().filter(|_| !ray.is_nan())?)
}

#[inline]
pub(crate) fn ray_form(ray: Segment, form: Form) -> Option<Hit> {
    if let Some(wall) = form.thin() {
        return ray_wall(ray, wall);
    }
    let hit = ray_solid(ray, form)?;
    if gap(ray, hit) > THICKEST_HAIR {
        return Some(hit);
    }
    // A ray that starts within a hair of the rim is cast again, from just outside.
    let (squared, rim) = nearest_rim(ray.start(), form);
    if squared > THICKEST_HAIR * THICKEST_HAIR {
        return Some(hit);
    }
    let hair = hair_unless_whole(start_of(ray), ray.arrow(), form.bounds());
    if squared >= hair * hair {
        return Some(hit);
    }
    let outwards = off_corner(ray.start(), form, 2.0 * hair).unwrap_or(rim.outwards());
    let shift = outwards * (2.0 * hair) as f32;
    let Hit { time, normal } = ray_solid(ray.moved(shift), form)?;
    let time = time + shift.dot(normal) / ray.arrow().dot(normal);
    let time = if time > 0.0 { time.min(1.0) } else { 0.0 };
    Some(Hit { time, normal })
}

/// If `point` is within `reach` of both edges at a corner, the move that takes it 1 further from each.
fn off_corner(point: Vec2, form: Form, reach: f64) -> Option<Vec2> {
    let Form::Polygon(polygon) = form else {
        return None;
    };
    let is_near = |edge: &Segment| edge.distance_squared(point) < reach * reach;
    let mut turns = polygon
        .edges()
        .zip(polygon.edges().skip(1).chain(polygon.edges()));
    let (edge, next) = turns.find(|(edge, next)| is_near(edge) && is_near(next))?;
    let both = edge.outwards() + next.outwards();
    Some((both * 2.0 / both.length_squared()).clamp_length_max(16.0))
}

/// How far the ray's start is from the surface that it hits.
fn gap(ray: Segment, hit: Hit) -> f64 {
    f64::from(-ray.arrow().dot(hit.normal) * hit.time)
}

fn start_of(ray: Segment) -> crate::Rect {
    Segment::new(ray.start(), ray.start()).bounds()
}

/// The square of the distance from `point` to the rim, and a clockwise line along the rim there.
fn nearest_rim(point: Vec2, form: Form) -> (f64, Segment) {
    let measure = |edge: Segment| (edge.distance_squared(point), edge);
    let nearer = |a: (f64, Segment), b: (f64, Segment)| {
        if b.0 < a.0 && b.1.start() != b.1.end() {
            b
        } else {
            a
        }
    };
    let none = (f64::INFINITY, Segment::new(point, point));
    match form {
        Form::Round(capsule) => {
            let height =
                sqrt(capsule.spine().distance_squared(point)) - f64::from(capsule.radius());
            let outwards = point - capsule.spine().closest_point(point);
            (height * height, Segment::new(Vec2::ZERO, outwards.perp()))
        }
        Form::Rect(rect) => rect.edges().into_iter().map(measure).fold(none, nearer),
        Form::Polygon(polygon) => polygon.edges().map(measure).fold(none, nearer),
    }
}

/// A wall with no thickness has no inside to tell which side a ray is on. So a ray that starts within a
/// hair is leaving it. One that ends about as near has reached it, or the next would start there and pass.
fn ray_wall(ray: Segment, wall: Segment) -> Option<Hit> {
    let hit = ray_segment(ray, wall);
    let (before, after) = (wall.side(ray.start()), wall.side(ray.end()));
    let nearest = if hit.is_some() { before } else { after };
    let length_squared = f64::from(wall.arrow().length_squared());
    if nearest * nearest > 4.0 * THICKEST_HAIR * THICKEST_HAIR * length_squared {
        return hit;
    }
    let hair = hair_unless_whole(start_of(ray), ray.arrow(), wall.bounds());
    if wall.distance_squared(ray.start()) < hair * hair {
        return None;
    }
    let arrives =
        after.abs() < before.abs() && wall.distance_squared(ray.end()) < 4.0 * hair * hair;
    hit.or(arrives.then(|| Hit {
        time: 1.0,
        normal: wall.outwards() * -before.signum() as f32,
    }))
}
