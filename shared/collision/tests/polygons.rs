//! Polygons, worked by hand.

mod common;

use common::*;
use nearmiss::*;

const SQUARE: &[(i32, i32)] = &[(0, 0), (4, 0), (4, 4), (0, 4)];
const DIAMOND: &[(i32, i32)] = &[(4, 0), (8, 3), (4, 6), (0, 3)];
const WEDGE: &[(i32, i32)] = &[(0, 0), (8, 0), (0, 6)];
const ELL: &[(i32, i32)] = &[(0, 0), (2, 0), (2, 6), (8, 6), (8, 8), (0, 8)];

fn points(corners: &[(i32, i32)]) -> Vec<Vec2> {
    corners.iter().map(|&(x, y)| point(x, y)).collect()
}

fn shape(corners: &[(i32, i32)]) -> Shape {
    Shape::Polygon(polygon(corners))
}

fn convex(corners: &[(i32, i32)], x: i32, y: i32) -> ConvexPolygon {
    ConvexPolygon::new(points(corners))
        .unwrap()
        .placed(0.0, point(x, y))
}

#[test]
fn repeats_the_winding_and_the_first_point_make_no_difference() {
    assert_eq!(
        polygon(&[(0, 0), (4, 0), (4, 4), (0, 4), (0, 0)]),
        polygon(SQUARE)
    );
    assert_eq!(
        polygon(&[(4, 4), (4, 0), (4, 0), (0, 0), (0, 4)]),
        polygon(SQUARE)
    );
    assert_eq!(polygon(SQUARE).corners(), points(SQUARE));
    assert_eq!(polygon(DIAMOND).bounds(), rect(0, 0, 8, 6));
}

#[test]
fn a_bad_outline_is_refused_with_the_reason() {
    for (corners, reason) in [
        (&[][..], "too few points"),
        (&[(1, 1), (1, 1), (1, 1)], "too few points"),
        (&[(0, 0), (4, 0), (0, 0)], "too few points"),
        (&[(0, 0), (4, 2), (2, 1), (8, 4)], "no area"),
        (
            &[(0, 0), (4, 4), (4, 0), (0, 4)],
            "edges cross or touch: [0, 0]-[4, 4] and [4, 0]-[0, 4]",
        ),
        (&[(0, 0), (4, 0), (0, 4), (4, 4)], "edges cross"),
        (&[(0, 0), (8, 0), (4, 0), (4, 4)], "edges cross"),
        (&[(0, 0), (8, 0), (8, 4), (4, 0), (0, 4)], "edges cross"),
    ] {
        let error = Polygon::new(points(corners)).unwrap_err();
        assert!(error.to_string().starts_with(reason), "{error}");
        assert_eq!(ConvexPolygon::new(points(corners)), Err(error));
    }
    for bad in [Vec2::NAN, Vec2::INFINITY] {
        assert_eq!(
            Polygon::new(vec![Vec2::X, Vec2::Y, bad]),
            Err(PolygonError::NotFinite)
        );
    }
}

#[test]
fn ten_thousand_points_is_the_limit() {
    let line = |count| Polygon::new((0..count).map(|x| point(x, 0)).collect());
    assert_eq!(line(10_000), Err(PolygonError::NoArea));
    assert_eq!(line(10_001), Err(PolygonError::TooManyPoints));
}

#[test]
fn a_convex_polygon_refuses_a_dent_but_not_a_straight_corner() {
    assert_eq!(
        ConvexPolygon::new(points(ELL)),
        Err(PolygonError::NotConvex(point(2, 6)))
    );
    assert!(ConvexPolygon::new(points(&[(0, 0), (2, 0), (4, 0), (4, 4)])).is_ok());
}

#[test]
fn placing_turns_clockwise_and_then_moves() {
    let placed = polygon(WEDGE).placed(std::f32::consts::FRAC_PI_2, point(10, 20));
    for (&found, expected) in placed
        .corners()
        .iter()
        .zip(points(&[(10, 20), (10, 28), (4, 20)]))
    {
        assert_near(found, expected);
    }
}

#[test]
fn a_point_level_with_a_corner_is_judged_rightly() {
    assert!(point_in_polygon(point(2, 3), &polygon(DIAMOND)));
    for outside in [(-1, 3), (9, 3), (1, 0), (1, 6), (1, 1)] {
        assert!(!point_in_polygon(
            point(outside.0, outside.1),
            &polygon(DIAMOND)
        ));
    }
}

#[test]
fn two_halves_of_a_rectangle_share_out_its_points() {
    let halves = [polygon(WEDGE), polygon(&[(8, 0), (8, 6), (0, 6)])];
    for at in (0..120).map(|n| point(n % 12 - 1, n / 12 - 1)) {
        let owners = halves.iter().filter(|half| point_in_polygon(at, half));
        assert_eq!(
            owners.count(),
            usize::from(point_in_rect(at, rect(0, 0, 8, 6))),
            "{at}"
        );
    }
}

#[test]
fn a_box_in_a_dent_does_not_intersect() {
    assert!(!meet(shape(ELL), Shape::Rect(rect(3, 3, 1, 2))));
    assert!(meet(shape(ELL), Shape::Rect(rect(3, 3, 1, 3))));
}

#[test]
fn a_shape_wholly_inside_another_intersects_it() {
    let (small, large) = (
        shape(&[(4, 4), (6, 4), (5, 6)]),
        shape(&[(0, 0), (10, 0), (10, 10), (0, 10)]),
    );
    for outer in [
        Shape::Rect(rect(0, 0, 10, 10)),
        Shape::Circle(circle(5, 5, 9)),
        large.clone(),
    ] {
        assert!(meet(small.clone(), outer));
    }
    for inner in [
        Shape::Point(point(5, 5)),
        Shape::Rect(rect(1, 1, 2, 2)),
        capsule([3, 3, 6, 6], 1),
    ] {
        assert!(meet(large.clone(), inner));
    }
}

#[test]
fn a_circle_meets_a_triangle_of_either_winding() {
    for corners in [WEDGE, &[(0, 6), (8, 0), (0, 0)]] {
        let wedge = convex(corners, 0, 0);
        assert_eq!(circle_polygon_contact(circle(8, 6, 4), &wedge), None);
        assert_contact(
            circle_polygon_contact(circle(8, 6, 5), &wedge),
            Vec2::new(0.6, 0.8),
            0.2,
        );
    }
}

#[test]
fn a_circle_leaves_a_polygon_by_a_corner_or_from_inside() {
    let contact = |x, y, radius| circle_polygon_contact(circle(x, y, radius), &convex(WEDGE, 0, 0));
    assert_eq!(contact(-3, -4, 5), None);
    assert_contact(contact(-3, -4, 7), Vec2::new(-0.6, -0.8), 2.0);
    assert_eq!(contact(-3, -4, 7).unwrap().point, point(0, 0));
    assert_contact(contact(1, 2, 3), Vec2::NEG_X, 4.0);
    assert_contact(contact(3, 0, 3), Vec2::NEG_Y, 3.0);
    assert_contact(contact(3, 1, 0), Vec2::NEG_Y, 1.0);
    assert_eq!(contact(3, 0, 0), None);
}

#[test]
fn polygons_part_across_the_edge_with_the_least_overlap() {
    let wedge = convex(WEDGE, 0, 0);
    assert_eq!(
        polygons_contact(&convex(SQUARE, 4, 3), &wedge),
        None,
        "touching"
    );
    assert_eq!(polygons_contact(&wedge, &convex(SQUARE, 5, 3)), None);
    let square = convex(SQUARE, 3, 3);
    assert_contact(polygons_contact(&square, &wedge), Vec2::new(0.6, 0.8), 0.6);
    assert_contact(
        polygons_contact(&wedge, &square),
        Vec2::new(-0.6, -0.8),
        0.6,
    );
    assert_near(
        polygons_contact(&square, &wedge).unwrap().point,
        Vec2::new(3.5, 3.375),
    );
}

#[test]
fn a_polygon_inside_another_leaves_by_the_nearest_side() {
    let large = convex(&[(0, 0), (16, 0), (16, 16), (0, 16)], 0, 0);
    assert_contact(
        polygons_contact(&convex(SQUARE, 3, 6), &large),
        Vec2::NEG_X,
        7.0,
    );
    assert_eq!(
        polygons_contact(&large, &convex(SQUARE, 3, 6))
            .unwrap()
            .point,
        point(5, 8)
    );
    assert_contact(polygons_contact(&large, &large), Vec2::NEG_Y, 16.0);
}

#[test]
fn a_very_short_edge_that_rounding_has_tilted_makes_no_false_gap() {
    let chipped = [
        (0.0, 0.0),
        (100.0, 0.0),
        (100.0, 99.9997),
        (99.9997, 100.0),
        (0.0, 100.0),
    ];
    let chipped = ConvexPolygon::new(chipped.map(Vec2::from).to_vec()).unwrap();
    for angle in (0..300).map(|n| n as f32 / 50.0) {
        let large = chipped.placed(angle, point(9000, 9000));
        for corner in large.corners() {
            let small = convex(SQUARE, -2, -2).placed(angle, *corner);
            assert!((polygons_contact(&small, &large).unwrap().depth - 2.0).abs() < 0.01);
        }
    }
}

#[test]
fn a_ray_goes_in_by_an_edge_or_a_corner_but_not_by_grazing() {
    let ray = |ends, corners| cast_ray(segment(ends), &shape(corners));
    assert_hit(ray([14, 3, -6, 3], WEDGE), 0.5, Vec2::new(0.6, 0.8));
    assert_eq!(ray([-4, 3, 12, 3], DIAMOND).unwrap().time, 0.25);
    assert_eq!(ray([0, 0, 8, 0], DIAMOND), None);
    assert_eq!(ray([-4, 0, 8, 0], SQUARE), None);
    assert_eq!(ray([4, 2, 8, 2], SQUARE), None);
    assert_hit(ray([4, 2, 0, 2], SQUARE), 0.0, Vec2::X);
    assert_hit(ray([2, 2, 2, 9], SQUARE), 0.0, Vec2::NEG_Y);
    // Along the floor of the dent, and into its wall.
    assert_hit(ray([10, 6, 0, 6], ELL), 0.8, Vec2::X);
}

#[test]
fn a_polygon_that_was_placed_at_nan_hits_nothing() {
    let (spoilt, sound) = (
        convex(SQUARE, 0, 0).placed(0.0, Vec2::new(f32::NAN, 0.0)),
        convex(SQUARE, 0, 0),
    );
    assert!(!point_in_polygon(point(1, 1), &spoilt));
    assert_eq!(polygons_contact(&spoilt, &sound), None);
    assert_eq!(circle_polygon_contact(circle(1, 1, 9), &spoilt), None);
    assert!(!meet(Shape::Polygon(spoilt.into()), shape(SQUARE)));
}

#[test]
fn ties_go_the_documented_way() {
    let diamond = convex(DIAMOND, 0, 0);
    assert_contact(
        polygons_contact(&diamond, &diamond),
        Vec2::new(0.6, -0.8),
        4.8,
    );
    assert_hit(
        cast_ray(segment([-4, 3, 12, 3]), &shape(DIAMOND)),
        0.25,
        Vec2::new(-0.6, 0.8),
    );
    assert_hit(
        cast_ray(segment([4, -2, 4, 2]), &shape(DIAMOND)),
        0.5,
        Vec2::new(0.6, -0.8),
    );
}

#[test]
fn squares_in_line_meet_at_the_middle_of_what_they_share() {
    let contact = polygons_contact(&convex(SQUARE, 2, 0), &convex(SQUARE, 0, 0)).unwrap();
    assert_eq!(
        format!("{} {}", contact.point, contact.normal),
        "[3, 2] [1, 0]"
    );
}

#[test]
fn a_box_off_a_sloping_edge_does_not_intersect() {
    assert!(!meet(shape(WEDGE), Shape::Rect(rect(6, 4, 1, 1))));
}
