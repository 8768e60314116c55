use std::fmt::Debug;

use nearmiss::*;
use nearmiss_peers::Maker;
use parry2d::query::intersection_test;

use crate::{Make, Outcome, PARRY_ERRS, TOUCH, compare, gap, pairs};

/// `touching` is the answer for shapes that only touch, unless that depends on the side.
fn check<A: Debug, B: Debug>(
    name: &str,
    touching: Option<bool>,
    (make_a, make_b): (Make<A>, Make<B>),
    query: fn(&A, &B) -> bool,
) {
    compare(name, |maker| {
        let (a, b) = (make_a(maker), make_b(maker));
        let ours = query(&a.ours, &b.ours);
        let theirs = pairs(&a.pieces, &b.pieces).any(|(a, b)| {
            intersection_test(&a.0, &*a.1, &b.0, &*b.1)
                .unwrap()
                .intersecting
        });
        let gap = gap(&a.pieces, Vec2::ZERO, &b.pieces);
        let touches = gap.abs() < TOUCH;
        let right = if touches {
            touching.filter(|_| maker.on_grid)
        } else {
            Some(gap < 0.0)
        };
        if right == Some(!ours) {
            Outcome::Fault(format!(
                "{:?} {:?}: we say {ours}, parry {theirs}, gap {gap}",
                a.ours, b.ours
            ))
        } else if ours == theirs {
            Outcome::Same(ours)
        } else {
            Outcome::Differs(if touches { "touching" } else { PARRY_ERRS })
        }
    });
}

#[test]
fn points_agree() {
    check(
        "point_in_rect",
        None,
        (Maker::point, Maker::rect),
        |&a, &b| point_in_rect(a, b),
    );
    check(
        "point_in_circle",
        Some(false),
        (Maker::point, Maker::circle),
        |&a, &b| point_in_circle(a, b),
    );
    check(
        "point_in_polygon",
        None,
        (Maker::point, Maker::polygon),
        |&a, b| point_in_polygon(a, b),
    );
}

#[test]
fn overlaps_agree() {
    check(
        "rects_overlap",
        Some(false),
        (Maker::rect, Maker::rect),
        |&a, &b| rects_overlap(a, b),
    );
    check(
        "circles_overlap",
        Some(false),
        (Maker::circle, Maker::circle),
        |&a, &b| circles_overlap(a, b),
    );
    check(
        "circle_rect_overlap",
        Some(false),
        (Maker::circle, Maker::rect),
        |&a, &b| circle_rect_overlap(a, b),
    );
}

#[test]
fn intersections_agree() {
    check(
        "rects_intersect",
        Some(true),
        (Maker::rect, Maker::rect),
        |&a, &b| rects_intersect(a, b),
    );
    check(
        "segments_intersect",
        Some(true),
        (Maker::segment, Maker::segment),
        |&a, &b| segments_intersect(a, b),
    );
    check(
        "intersects",
        Some(true),
        (Maker::shape, Maker::shape),
        intersects,
    );
}
