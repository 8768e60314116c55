use std::fmt::Debug;

use nearmiss::*;
use nearmiss_peers::{Maker, Piece, vector};
use parry2d::math::Vector;
use parry2d::query::{self, Ray, ShapeCastOptions};

use crate::{Make, Outcome, PARRY_ERRS, TOUCH, compare, gap, pairs};

/// parry's time and normal.
type Cast = fn(&Piece, Vec2, &Piece) -> Option<(f32, Vector)>;

pub fn by_shape(a: &Piece, motion: Vec2, b: &Piece) -> Option<(f32, Vector)> {
    let options = ShapeCastOptions::with_max_time_of_impact(1.0);
    let hit = query::cast_shapes(
        &a.0,
        vector(motion),
        &*a.1,
        &b.0,
        Vector::ZERO,
        &*b.1,
        options,
    )
    .unwrap();
    hit.map(|hit| (hit.time_of_impact, hit.normal2))
}

fn by_ray(a: &Piece, motion: Vec2, b: &Piece) -> Option<(f32, Vector)> {
    let hit =
        b.1.cast_ray_and_get_normal(&b.0, &Ray::new(a.0.translation, vector(motion)), 1.0, true);
    hit.map(|hit| (hit.time_of_impact, hit.normal))
}

pub fn check<A: Debug, B: Debug>(
    name: &str,
    cast: Cast,
    (make_a, make_b): (Make<A>, Make<B>),
    query: fn(&A, Vec2, &B) -> Option<Hit>,
) {
    compare(name, |maker| {
        // What a start inside should give is a matter of choice. The library's own tests cover it.
        let (a, motion, b) = loop {
            let (a, motion, b) = (make_a(maker), maker.vector(12), make_b(maker));
            let is_outside = gap(&a.pieces, Vec2::ZERO, &b.pieces)
                > if a.pieces.len() + b.pieces.len() == 2 {
                    -TOUCH
                } else {
                    TOUCH
                };
            if is_outside && motion != Vec2::ZERO {
                break (a, motion, b);
            }
        };
        let gap_at = |time: f32| gap(&a.pieces, motion * time, &b.pieces);
        let ours = query(&a.ours, motion, &b.ours);
        let theirs = pairs(&a.pieces, &b.pieces)
            .filter_map(|(a, b)| cast(a, motion, b))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        let is_same = match (ours, theirs) {
            (Some(ours), Some((time, normal))) => {
                (ours.time - time).abs() < 1e-3 && vector(ours.normal).abs_diff_eq(normal, 1e-2)
            }
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        };
        if is_same {
            return Outcome::Same(ours.is_some());
        }
        let end = ours.map_or(1.0, |hit| hit.time);
        let only_touches = (0..=200).all(|step| gap_at(end * step as f32 / 200.0) > -TOUCH);
        // Just off the place of a true hit, along a true normal, the gap is as large as that step.
        let is_true = |hit: Hit| {
            gap_at(hit.time).abs() < TOUCH
                && motion.dot(hit.normal) < 0.0
                && (a.pieces.len() + b.pieces.len() > 2
                    || (gap(&a.pieces, motion * hit.time + hit.normal * 0.5, &b.pieces) - 0.5)
                        .abs()
                        < TOUCH)
        };
        match (ours, theirs) {
            _ if !only_touches || !ours.is_none_or(is_true) => Outcome::Fault(format!(
                "{:?} by {motion} at {:?}: we say {ours:?}, parry {theirs:?}",
                a.ours, b.ours
            )),
            (Some(ours), Some((time, _))) if (ours.time - time).abs() < 1e-3 => {
                Outcome::Differs("another normal at the same time")
            }
            (_, Some((time, _))) if time <= end && gap_at(time).abs() < TOUCH => {
                Outcome::Differs("sliding, grazing or leaving")
            }
            (Some(ours), None) if ours.time > 1.0 - 1e-3 => {
                Outcome::Differs("touching at the very end")
            }
            _ => Outcome::Differs(PARRY_ERRS),
        }
    });
}

#[test]
fn rectangles_agree() {
    check(
        "rects_sweep",
        by_shape,
        (Maker::rect, Maker::rect),
        |&a, motion, &b| rects_sweep(a, motion, b),
    );
}

#[test]
fn circles_agree() {
    check(
        "circles_sweep",
        by_shape,
        (Maker::circle, Maker::circle),
        |&a, motion, &b| circles_sweep(a, motion, b),
    );
    check(
        "circle_rect_sweep",
        by_shape,
        (Maker::circle, Maker::rect),
        |&a, motion, &b| circle_rect_sweep(a, motion, b),
    );
}

#[test]
fn rays_agree() {
    check(
        "cast_ray",
        by_ray,
        (Maker::point, Maker::shape),
        |&a, motion, b| cast_ray(Segment::new(a, a + motion), b),
    );
}
