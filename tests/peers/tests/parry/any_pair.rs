//! The queries that take any two shapes. Each of the 49 ordered pairs of kinds, with convex and dented
//! polygons counted apart, comes up about 2,000 times.

use std::f32::consts::TAU;
use std::slice::from_ref;

use nearmiss::*;
use nearmiss_peers::{Maker, Piece, Twin};
use parry2d::query;

use crate::contacts::point;
use crate::{Outcome, PARRY_ERRS, TOUCH, compare, gap, hits, pairs};

fn ways(count: u16) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |n| Vec2::from_angle(TAU * (f32::from(n) + 0.3) / f32::from(count)))
}

/// Whether they overlap, once `a` has moved. A point or a line on a seam between two of the referee's
/// triangles only touches each. It is inside if no nudge frees it.
fn is_inside(a: &Twin<Shape>, offset: Vec2, b: &Twin<Shape>) -> bool {
    let is_thin = |twin: &Twin<Shape>| matches!(twin.ours, Shape::Point(_) | Shape::Segment(_));
    let gap_at = |nudge: Vec2| gap(&a.pieces, offset + nudge, &b.pieces);
    let can_hide = (is_thin(a) || is_thin(b)) && a.pieces.len() + b.pieces.len() > 2;
    let now = gap_at(Vec2::ZERO);
    now < -TOUCH || (now < TOUCH && can_hide && ways(64).all(|way| gap_at(way * 0.002) < 1e-6))
}

fn holds(pieces: &[Piece], place: Vec2) -> bool {
    gap(&point(place), Vec2::ZERO, pieces) < TOUCH
}

fn fault(a: &Twin<Shape>, b: &Twin<Shape>, ours: impl std::fmt::Debug) -> Outcome {
    let gap = gap(&a.pieces, Vec2::ZERO, &b.pieces);
    Outcome::Fault(format!(
        "{:?} {:?}: we say {ours:?}, gap {gap}",
        a.ours, b.ours
    ))
}

#[test]
fn overlaps_agrees() {
    compare("overlaps", |maker| {
        let (a, b) = (maker.shape(), maker.shape());
        let ours = overlaps(&a.ours, &b.ours);
        let theirs = pairs(&a.pieces, &b.pieces).any(|(a, b)| {
            query::intersection_test(&a.0, &*a.1, &b.0, &*b.1)
                .unwrap()
                .intersecting
        });
        let touches = gap(&a.pieces, Vec2::ZERO, &b.pieces).abs() < TOUCH;
        if ours != is_inside(&a, Vec2::ZERO, &b) && (maker.on_grid || !touches) {
            fault(&a, &b, ours)
        } else if ours == theirs {
            Outcome::Same(ours)
        } else {
            Outcome::Differs(if touches { "touching" } else { PARRY_ERRS })
        }
    });
}

#[test]
fn distance_and_closest_points_agree() {
    compare("distance", |maker| {
        let (a, b) = (maker.shape(), maker.shape());
        let ours = distance(&a.ours, &b.ours);
        let (on_a, on_b) = closest_points(&a.ours, &b.ours).unwrap();
        let theirs = pairs(&a.pieces, &b.pieces)
            .map(|(a, b)| query::distance(&a.0, &*a.1, &b.0, &*b.1).unwrap().distance)
            .fold(f32::INFINITY, f32::min);
        let right = gap(&a.pieces, Vec2::ZERO, &b.pieces).max(0.0);
        let is_right = (ours - right).abs() < TOUCH
            && (on_a.distance(on_b) - right).abs() < TOUCH
            && holds(&a.pieces, on_a)
            && holds(&b.pieces, on_b)
            && (!maker.on_grid || (ours == 0.0) == intersects(&a.ours, &b.ours));
        if !is_right {
            fault(&a, &b, (ours, on_a, on_b))
        } else if (ours - theirs).abs() < 1e-3 {
            Outcome::Same(ours > 0.0)
        } else {
            Outcome::Differs(PARRY_ERRS)
        }
    });
}

#[test]
fn contact_agrees() {
    compare("contact", |maker| {
        let (a, b) = (maker.shape(), maker.shape());
        let ours = contact(&a.ours, &b.ours);
        let gap_at = |offset: Vec2| gap(&a.pieces, offset, &b.pieces);
        let meet_at = |offset: Vec2| {
            pairs(&a.pieces, &b.pieces).any(|(a, b)| gap(from_ref(a), offset, from_ref(b)) < TOUCH)
        };
        let is_convex = a.pieces.len() + b.pieces.len() == 2;
        let is_shortest = |depth: f32| {
            let rings = [(depth - 0.005, 90), (depth * 0.75, 24), (depth * 0.5, 24)];
            let is_shut =
                |(far, count): (f32, u16)| ways(count).all(|way| meet_at(way * far.max(0.0)));
            if is_convex {
                (depth + gap_at(Vec2::ZERO)).abs() < TOUCH
            } else {
                rings.into_iter().all(is_shut)
            }
        };
        let is_right = ours.is_some() == overlaps(&a.ours, &b.ours)
            && ours.is_none_or(
                |Contact {
                     normal,
                     depth,
                     point,
                 }| {
                    normal.is_normalized()
                        && gap_at(normal * depth) < TOUCH
                        && !is_inside(&a, normal * depth, &b)
                        && is_shortest(depth)
                        && holds(&a.pieces, point)
                        && holds(&b.pieces, point)
                },
            );
        // parry parts two pieces, which need not part the whole of a polygon with dents.
        let theirs = pairs(&a.pieces, &b.pieces)
            .filter_map(|(a, b)| query::contact(&a.0, &*a.1, &b.0, &*b.1, 0.0).unwrap())
            .map(|contact| -contact.dist)
            .reduce(f32::max);
        match (ours, theirs) {
            _ if !is_right => fault(&a, &b, ours),
            (None, None) => Outcome::Same(false),
            (Some(ours), Some(depth)) if (ours.depth - depth).abs() < 1e-3 => Outcome::Same(true),
            _ if gap_at(Vec2::ZERO).abs() < TOUCH => Outcome::Differs("touching"),
            (Some(ours), Some(depth)) if !is_convex && ours.depth > depth => {
                Outcome::Differs("the whole is deeper")
            }
            _ => Outcome::Differs(PARRY_ERRS),
        }
    });
}

#[test]
fn sweep_agrees() {
    hits::check("sweep", hits::by_shape, (Maker::shape, Maker::shape), sweep);
}
