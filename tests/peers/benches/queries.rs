//! Each query beside its counterpart in parry2d. It prints median times in nanoseconds.
//!
//! parry's side is its most direct function for the shapes, with no dispatch, and with any relative
//! pose worked out beforehand.

use nearmiss::*;
use nearmiss_peers::timing::{self, print_row};
use nearmiss_peers::{Maker, Twin, vector};
use parry2d::math::{Pose, Vector};
use parry2d::query::details as parry;
use parry2d::query::{PointQuery, Ray, RayCast, ShapeCastOptions};
use parry2d::shape as their;
use parry2d::utils;

/// `make` gives one case as each library takes it.
fn race<Ours, Theirs, X, Y>(
    name: &str,
    make: impl Fn(&mut Maker) -> (Ours, Theirs),
    ours: impl Fn(&Ours) -> X,
    theirs: impl Fn(&Theirs) -> Y,
) {
    print_row(name, timing::race(200, make, ours, theirs));
}

fn concrete<S: their::Shape + Clone, T>(twin: &Twin<T>) -> S {
    twin.pieces[0]
        .1
        .as_shape::<S>()
        .expect("the shape's own type")
        .clone()
}

/// Two shapes and a motion. parry's form starts with the second shape's pose as seen from the first.
type Pair<A, B, S, T> = ((A, B, Vec2), (Pose, S, T, Vector));

fn pair<A, B, S: their::Shape + Clone, T: their::Shape + Clone>(
    a: Twin<A>,
    b: Twin<B>,
    maker: &mut Maker,
) -> Pair<A, B, S, T> {
    let motion = maker.vector(12);
    let theirs = (
        a.pieces[0].0.inv_mul(&b.pieces[0].0),
        concrete(&a),
        concrete(&b),
        -vector(motion),
    );
    ((a.ours, b.ours, motion), theirs)
}

fn aabb(twin: &Twin<Rect>) -> parry2d::bounding_volume::Aabb {
    twin.pieces[0].1.compute_aabb(&twin.pieces[0].0)
}

fn main() {
    println!("query,nearmiss,parry,ratio");
    points_and_lines();
    solids();
    rays();
}

fn points_and_lines() {
    let boxes = |m: &mut Maker| {
        let (a, b, p) = (m.rect(), m.rect(), m.vector(5));
        ((a.ours, b.ours, p), (aabb(&a), aabb(&b), vector(p)))
    };
    race(
        "point_in_rect",
        boxes,
        |c| point_in_rect(c.2, c.0),
        |c| c.0.contains_local_point(c.2),
    );
    let intersect = parry2d::bounding_volume::BoundingVolume::intersects;
    race(
        "rects_overlap",
        boxes,
        |c| rects_overlap(c.0, c.1),
        |c| intersect(&c.0, &c.1),
    );
    race(
        "rects_intersect",
        boxes,
        |c| rects_intersect(c.0, c.1),
        |c| intersect(&c.0, &c.1),
    );
    let ball = |m: &mut Maker| {
        let (a, p) = (m.circle(), m.vector(5));
        (
            (a.ours, p),
            (
                vector(a.ours.center()),
                concrete::<their::Ball, _>(&a),
                vector(p),
            ),
        )
    };
    race(
        "point_in_circle",
        ball,
        |c| point_in_circle(c.1, c.0),
        |c| c.1.contains_local_point(c.2 - c.0),
    );
    let star = |m: &mut Maker| {
        let (a, p) = (m.polygon().ours, m.vector(5));
        let corners: Vec<Vector> = a.corners().iter().copied().map(vector).collect();
        ((a, p), (corners, vector(p)))
    };
    race(
        "point_in_polygon",
        star,
        |c| point_in_polygon(c.1, &c.0),
        |c| utils::point_in_poly2d(c.1, &c.0),
    );
    let lines = |m: &mut Maker| -> Pair<_, _, their::Segment, their::Segment> {
        pair(m.segment(), m.segment(), m)
    };
    race(
        "segments_intersect",
        lines,
        |c| segments_intersect(c.0, c.1),
        |c| utils::segments_intersection2d(c.1.a, c.1.b, c.2.a, c.2.b, 1e-6).is_some(),
    );
}

fn solids() {
    let options = ShapeCastOptions::with_max_time_of_impact(1.0);
    let boxes =
        |m: &mut Maker| -> Pair<_, _, their::Cuboid, their::Cuboid> { pair(m.rect(), m.rect(), m) };
    race(
        "rects_contact",
        boxes,
        |c| rects_contact(c.0, c.1),
        |c| parry::contact_cuboid_cuboid(&c.0, &c.1, &c.2, 0.0),
    );
    race(
        "rects_sweep",
        boxes,
        |c| rects_sweep(c.0, c.2, c.1),
        |c| parry::cast_shapes_support_map_support_map(&c.0, c.3, &c.1, &c.2, options),
    );

    let balls =
        |m: &mut Maker| -> Pair<_, _, their::Ball, their::Ball> { pair(m.circle(), m.circle(), m) };
    let centers = |m: &mut Maker| {
        let ((a, b, _), (_, one, two, _)) = balls(m);
        ((a, b), (vector(a.center()), vector(b.center()), one, two))
    };
    race(
        "circles_overlap",
        centers,
        |c| circles_overlap(c.0, c.1),
        |c| parry::intersection_test_ball_ball(c.1 - c.0, &c.2, &c.3),
    );
    race(
        "circles_contact",
        balls,
        |c| circles_contact(c.0, c.1),
        |c| parry::contact_ball_ball(&c.0, &c.1, &c.2, 0.0),
    );
    race(
        "circles_sweep",
        balls,
        |c| circles_sweep(c.0, c.2, c.1),
        |c| parry::cast_shapes_ball_ball(&c.0, c.3, &c.1, &c.2, options),
    );

    let mixed =
        |m: &mut Maker| -> Pair<_, _, their::Cuboid, their::Ball> { pair(m.rect(), m.circle(), m) };
    race(
        "circle_rect_overlap",
        mixed,
        |c| circle_rect_overlap(c.1, c.0),
        |c| parry::intersection_test_point_query_ball(&c.0, &c.1, &c.2),
    );
    race(
        "circle_rect_contact",
        mixed,
        |c| circle_rect_contact(c.1, c.0),
        |c| parry::contact_convex_polyhedron_ball(&c.0, &c.1, &c.2, 0.0),
    );
    race(
        "circle_rect_sweep",
        mixed,
        |c| circle_rect_sweep(c.1, -c.2, c.0),
        |c| parry::cast_shapes_support_map_support_map(&c.0, c.3, &c.1, &c.2, options),
    );

    let polygons = |m: &mut Maker| -> Pair<_, _, their::ConvexPolygon, their::ConvexPolygon> {
        pair(m.convex(), m.convex(), m)
    };
    race(
        "polygons_contact",
        polygons,
        |c| polygons_contact(&c.0, &c.1),
        |c| parry::contact_support_map_support_map(&c.0, &c.1, &c.2, 0.0),
    );
    let round = |m: &mut Maker| -> Pair<_, _, their::ConvexPolygon, their::Ball> {
        pair(m.convex(), m.circle(), m)
    };
    race(
        "circle_polygon_contact",
        round,
        |c| circle_polygon_contact(c.1, &c.0),
        |c| parry::contact_convex_polyhedron_ball(&c.0, &c.1, &c.2, 0.0),
    );
}

/// These two take any shape, so parry dispatches as well. It has no concave polygon.
fn rays() {
    let any = |m: &mut Maker| {
        std::iter::repeat_with(|| m.shape())
            .find(|shape| shape.pieces.len() == 1)
            .expect("an endless supply")
    };
    let two = |m: &mut Maker| {
        let (a, b) = (any(m), any(m));
        ((a.ours, b.ours), (a.pieces[0].clone(), b.pieces[0].clone()))
    };
    race(
        "intersects",
        two,
        |c| intersects(&c.0, &c.1),
        |(a, b)| parry2d::query::intersection_test(&a.0, &*a.1, &b.0, &*b.1),
    );
    let ray = |m: &mut Maker| {
        let (shape, line) = (any(m), m.segment().ours);
        (
            (line, shape.ours),
            (
                Ray::new(vector(line.start()), vector(line.arrow())),
                shape.pieces[0].clone(),
            ),
        )
    };
    race(
        "cast_ray",
        ray,
        |c| cast_ray(c.0, &c.1),
        |(ray, (pose, shape))| RayCast::cast_ray_and_get_normal(&**shape, pose, ray, 1.0, true),
    );
}
