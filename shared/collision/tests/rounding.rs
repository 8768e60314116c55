//! Particular inputs on which rounding trips up a plain test. Each is tried near the origin and far from it.

mod common;

use std::f32::consts::TAU;

use common::*;
use nearmiss::*;

const PLACES: [Vec2; 4] = [
    Vec2::ZERO,
    Vec2::new(0.3, 0.7),
    Vec2::new(1234.5, -876.25),
    Vec2::new(-9500.1, 9400.3),
];

fn points(place: Vec2, corners: &[(f32, f32)]) -> Vec<Vec2> {
    corners
        .iter()
        .map(|&corner| place + Vec2::from(corner))
        .collect()
}

#[test]
fn a_ray_hits_a_polygon_whose_corners_merged_when_it_was_placed() {
    let corners = [
        (0.0, 0.0),
        (20.0, 0.0),
        (20.0, 20.0),
        (0.0, 20.0),
        (0.0, 0.00001),
    ];
    let mut corners = points(Vec2::ZERO, &corners);
    // A last point that is so near the first is dropped, so it is tried in every position.
    for _ in 0..corners.len() {
        corners.rotate_left(1);
        for place in [point(300, 300), point(-9000, 9000)] {
            let square = Polygon::new(corners.clone()).unwrap().placed(0.0, place);
            let hit = cast_ray(Segment::new(place - 10.0, place + 10.0), &square.into());
            assert_eq!(hit.map(|hit| hit.time), Some(0.5));
        }
    }
}

#[test]
fn a_circle_whose_centre_is_a_hair_from_a_corner_is_pushed_clear() {
    for place in PLACES {
        let corners = points(place, &[(300.0, 200.0), (330.0, 240.0), (300.0, 400.0)]);
        let triangle = ConvexPolygon::new(corners.clone()).unwrap();
        for nudge in [f32::next_down, f32::next_up] {
            let ball = Circle::new(corners[1].with_y(nudge(corners[1].y)), 10.0);
            let push = circle_polygon_contact(ball, &triangle).unwrap();
            let pushed = ball.moved(push.normal * push.depth);
            assert!(
                depth(&pushed.into(), &triangle.clone().into()) < 0.01,
                "{push:?}"
            );
        }
    }
}

#[test]
fn the_point_of_a_very_shallow_contact_is_on_both_shapes() {
    let wall = [
        (0.0, 0.0),
        (20.0, 0.0),
        (40.0, 0.0),
        (40.0, 40.0),
        (0.0, 40.0),
    ];
    let wall = ConvexPolygon::new(points(Vec2::ZERO, &wall)).unwrap();
    let dart = ConvexPolygon::new(vec![point(0, 0), point(10, 0), point(0, 10)]).unwrap();
    for (place, step) in PLACES
        .into_iter()
        .flat_map(|place| (0..100).map(move |step| (place, step)))
    {
        let wall = wall.placed(0.2, place + point(100, 100));
        let dart = dart.placed(0.0, place + Vec2::new(103.0 + step as f32 / 4.0, 97.0));
        let push = polygons_contact(&dart, &wall).unwrap();
        let dart = dart.placed(0.0, push.normal * push.depth);
        if let Some(Contact { point, .. }) = polygons_contact(&dart, &wall) {
            assert!(distance(&point.into(), &wall.into()) < 0.01);
            assert!(distance(&point.into(), &dart.into()) < 0.01);
        }
    }
}

#[test]
fn a_circle_slides_away_from_the_circle_that_it_hit() {
    for place in PLACES {
        let (ball, post, motion) = (
            circle(0, 0, 1).moved(place),
            circle(0, 6, 1).moved(place),
            point(4, 12),
        );
        let hit = circles_sweep(ball, motion, post).unwrap();
        let rest = bounce(motion * (1.0 - hit.time), hit.normal, 0.0);
        assert_eq!(
            circles_sweep(ball.moved(motion * hit.time), rest, post),
            None
        );
    }
}

#[test]
fn balls_roll_along_a_floor_of_separate_boxes_whose_normal_is_exactly_up() {
    for (place, n) in PLACES
        .into_iter()
        .flat_map(|place| (0..1000).map(move |n| (place, n as f32)))
    {
        let tile = |column: i32| rect(column * 16, 0, 16, 16).moved(place);
        let floor: Vec<Rect> = (0..12).map(tile).collect();
        let mut ball = Circle::new(place + Vec2::new(10.0 + n / 97.0, -20.0), 3.0 + n / 211.0);
        let (start, velocity) = (ball.center(), Vec2::new(1.0 + n / 1009.0, 2.5));
        for _ in 0..60 {
            let mut motion = velocity;
            for _ in 0..4 {
                let hit = first_hit(&floor, |&tile| circle_rect_sweep(ball, motion, tile));
                let Some((_, Hit { time, normal })) = hit else {
                    ball = ball.moved(motion);
                    break;
                };
                assert_eq!(normal, Vec2::NEG_Y, "{ball:?}");
                ball = ball.moved(motion * time);
                motion = bounce(motion * (1.0 - time), normal, 0.0);
            }
        }
        assert!(
            (ball.center().x - start.x - 60.0 * velocity.x).abs() < 0.1,
            "{ball:?}"
        );
        assert!((ball.bounds().bottom() - place.y).abs() < 0.01, "{ball:?}");
    }
}

#[test]
fn two_pushes_part_two_circles() {
    for place in PLACES {
        let (mut ball, post) = (
            circle(101, 101, 3).moved(place),
            circle(100, 100, 3).moved(place),
        );
        for _ in 0..2 {
            if let Some(push) = circles_contact(ball, post) {
                ball = ball.moved(push.normal * push.depth);
            }
        }
        assert_eq!(circles_contact(ball, post), None);
        assert!((ball.center().distance(post.center()) - 6.0).abs() < 0.01);
    }
}

#[test]
fn a_reflected_ray_leaves_its_mirror() {
    for place in PLACES {
        let mirror = segment([0, 4, 10, 1]).moved(place).into();
        let ray = segment([1, 0, 1, 10]).moved(place);
        let hit = cast_ray(ray, &mirror).unwrap();
        let start = ray.at(hit.time);
        let reflected = Segment::new(start, start + bounce(ray.arrow(), hit.normal, 1.0));
        assert_eq!(cast_ray(reflected, &mirror), None);
    }
}

#[test]
fn a_corner_on_a_sloping_edge_is_not_a_dent() {
    for place in PLACES {
        let corners = points(place, &[(0.0, 0.0), (2.6, 0.9), (13.0, 4.5), (0.0, 4.5)]);
        let triangle = ConvexPolygon::new(corners.clone()).unwrap();
        for corner in [0, 2, 3] {
            assert!(triangle.corners().contains(&corners[corner]));
        }
    }
}

#[test]
fn a_ring_whose_last_point_is_nearly_its_first_is_a_polygon() {
    for (place, sides) in PLACES
        .into_iter()
        .flat_map(|place| (3..100).map(move |sides| (place, sides)))
    {
        for (radius, first) in [(1.0, 0.0), (30.0, 0.0), (30.0, 1.0), (450.0, 5.0)] {
            let corner =
                |n: usize| place + Vec2::from_angle(first + TAU * n as f32 / sides as f32) * radius;
            let ring: Vec<Vec2> = (0..=sides).map(corner).collect();
            assert_eq!(Polygon::new(ring.clone()).unwrap().corners().len(), sides);
            assert!(
                ConvexPolygon::new(ring).is_ok(),
                "{sides} sides of {radius} at {place}"
            );
        }
    }
}
