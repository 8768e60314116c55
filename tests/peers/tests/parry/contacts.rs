use std::fmt::Debug;

use nearmiss::*;
use nearmiss_peers::{Maker, Piece, vector};
use parry2d::math::Pose;
use parry2d::query;
use parry2d::shape::SharedShape;

use crate::{Make, Outcome, PARRY_ERRS, TOUCH, compare, gap};

pub fn point(place: Vec2) -> [Piece; 1] {
    [(
        Pose::from_translation(vector(place)),
        SharedShape::ball(0.0),
    )]
}

fn check<A: Debug, B: Debug>(
    name: &str,
    (make_a, make_b): (Make<A>, Make<B>),
    query: fn(&A, &B) -> Option<Contact>,
) {
    compare(name, |maker| {
        let (a, b) = (make_a(maker), make_b(maker));
        let ((pose_a, shape_a), (pose_b, shape_b)) = (&a.pieces[0], &b.pieces[0]);
        let theirs = query::contact(pose_a, &**shape_a, pose_b, &**shape_b, 0.0).unwrap();
        let ours = query(&a.ours, &b.ours);
        let depth = -gap(&a.pieces, Vec2::ZERO, &b.pieces);
        let is_right = ours.map_or(depth < TOUCH, |ours| {
            let holds_point = |pieces| gap(&point(ours.point), Vec2::ZERO, pieces) < TOUCH;
            (depth > TOUCH || !maker.on_grid)
                && (ours.depth - depth).abs() < TOUCH
                && gap(&a.pieces, ours.normal * ours.depth, &b.pieces).abs() < TOUCH
                && holds_point(&a.pieces)
                && holds_point(&b.pieces)
        });
        match (ours, theirs) {
            _ if !is_right => Outcome::Fault(format!(
                "{:?} {:?}: we say {ours:?}, parry {theirs:?}",
                a.ours, b.ours
            )),
            (None, None) => Outcome::Same(false),
            _ if depth.abs() < TOUCH => Outcome::Differs("touching"),
            (Some(ours), Some(theirs)) if (ours.depth + theirs.dist).abs() < TOUCH => {
                if vector(ours.normal).abs_diff_eq(theirs.normal2, 1e-3) {
                    Outcome::Same(true)
                } else {
                    Outcome::Differs("another normal at the same depth")
                }
            }
            _ => Outcome::Differs(PARRY_ERRS),
        }
    });
}

#[test]
fn rectangles_and_circles_agree() {
    check("rects_contact", (Maker::rect, Maker::rect), |&a, &b| {
        rects_contact(a, b)
    });
    check(
        "circles_contact",
        (Maker::circle, Maker::circle),
        |&a, &b| circles_contact(a, b),
    );
    check(
        "circle_rect_contact",
        (Maker::circle, Maker::rect),
        |&a, &b| circle_rect_contact(a, b),
    );
}

#[test]
fn polygons_agree() {
    check(
        "polygons_contact",
        (Maker::convex, Maker::convex),
        polygons_contact,
    );
}

#[test]
fn a_circle_and_a_polygon_agree() {
    check(
        "circle_polygon_contact",
        (Maker::circle, Maker::convex),
        |&a, b| circle_polygon_contact(a, b),
    );
}
