//! Sweeps, worked by hand.

mod common;

use common::*;
use nearmiss::*;

#[test]
fn a_fast_box_does_not_pass_through_a_thin_floor() {
    let (bullet, floor) = (rect(0, 0, 2, 2), rect(-8, 20, 32, 1));
    assert!(!rects_overlap(bullet.moved(point(0, 40)), floor));
    assert_hit(rects_sweep(bullet, point(0, 40), floor), 0.45, Vec2::NEG_Y);
    assert_hit(rects_sweep(floor, point(0, -40), bullet), 0.45, Vec2::Y);
}

#[test]
fn just_reaching_is_a_hit_and_falling_short_is_not() {
    let (a, b) = (rect(11, 1, 2, 2), rect(1, 0, 4, 4));
    assert_hit(rects_sweep(a, point(-6, 0), b), 1.0, Vec2::X);
    assert_eq!(rects_sweep(a, Vec2::new(-5.9, 0.0), b), None);
    assert_eq!(rects_sweep(a, Vec2::ZERO, b), None);
}

#[test]
fn at_an_exact_corner_a_box_stops_outside() {
    let (a, motion, block) = (rect(0, 0, 4, 4), point(8, 8), rect(8, 8, 4, 4));
    assert_hit(rects_sweep(a, motion, block), 0.5, Vec2::NEG_Y);
    assert!(!rects_overlap(a.moved(motion * 0.5), block));
}

#[test]
fn a_shape_that_touches_can_slide_or_leave_but_not_press() {
    let floor = rect(0, 4, 20, 4);
    let sweeps: [&dyn Fn(Vec2) -> Option<Hit>; 3] = [
        &|motion| rects_sweep(rect(2, 0, 4, 4), motion, floor),
        &|motion| circle_rect_sweep(circle(4, 2, 2), motion, floor),
        &|motion| circles_sweep(circle(4, 2, 2), motion, circle(4, 7, 3)),
    ];
    for sweep in sweeps {
        for free in [(50.0, 0.0), (-50.0, -0.0), (1.0, -1.0), (0.0, 0.0)] {
            assert_eq!(sweep(free.into()), None);
        }
        assert_hit(sweep(point(3, 1)), 0.0, Vec2::NEG_Y);
    }
}

#[test]
fn a_box_that_rounding_left_in_a_wall_is_blocked_but_can_slide() {
    let wall = rect(16, -100, 16, 200);
    let body = Rect::from_center(Vec2::new(32.0 + 5.1, 0.0), Vec2::splat(10.2));
    assert!(rects_overlap(body, wall));
    assert_hit(rects_sweep(body, point(-30, 0), wall), 0.0, Vec2::X);
    assert_eq!(rects_sweep(body, point(0, 5), wall), None);
}

#[test]
fn a_shape_that_starts_inside_may_leave_but_not_go_deeper() {
    let block = rect(0, 0, 16, 16);
    let sweeps: [&dyn Fn(Vec2) -> Option<Hit>; 3] = [
        &|motion| rects_sweep(rect(3, 6, 4, 4), motion, block),
        &|motion| circle_rect_sweep(circle(5, 8, 2), motion, block),
        &|motion| circles_sweep(circle(5, 8, 2), motion, circle(8, 8, 8)),
    ];
    for sweep in sweeps {
        assert_hit(sweep(point(1, 0)), 0.0, Vec2::NEG_X);
        assert_eq!(sweep(point(-1, 0)), None);
    }
}

#[test]
fn circles_meet_when_their_centres_are_both_radii_apart() {
    let (a, motion) = (circle(1, 4, 2), point(20, 0));
    assert_hit(
        circles_sweep(a, motion, circle(11, 1, 3)),
        0.3,
        Vec2::new(-0.8, 0.6),
    );
    assert_eq!(circles_sweep(a, motion, circle(11, -1, 3)), None, "a graze");
}

#[test]
fn a_circle_meets_a_side_flat_and_a_corner_round() {
    let block = rect(10, 10, 10, 10);
    let level = |y| circle_rect_sweep(circle(-10, y, 5), point(40, 0), block);
    assert_hit(level(12), 0.375, Vec2::NEG_X);
    assert_hit(level(10), 0.375, Vec2::NEG_X);
    assert_hit(level(7), 0.4, Vec2::new(-0.8, -0.6));
    assert_eq!(level(5), None);
    assert_hit(
        circle_rect_sweep(circle(15, 45, 5), point(0, -40), block),
        0.5,
        Vec2::Y,
    );
}

#[test]
fn a_circle_slips_past_a_corner_that_its_box_would_hit() {
    let (ball, motion, block) = (circle(2, 10, 5), point(10, -10), rect(10, 10, 10, 10));
    assert!(rects_sweep(ball.bounds(), motion, block).is_some());
    assert_eq!(circle_rect_sweep(ball, motion, block), None);
    // This one starts with its box over the corner.
    assert_hit(
        circle_rect_sweep(circle(6, 6, 5), point(4, 0), block),
        0.25,
        Vec2::new(-0.6, -0.8),
    );
}

#[test]
fn a_circle_with_no_radius_sweeps_as_a_point() {
    let block = rect(7, 7, 4, 4);
    for motion in (8..200).map(|n| point(n, n)) {
        assert_hit(
            circle_rect_sweep(circle(0, 0, 0), motion, block),
            7.0 / motion.x,
            Vec2::NEG_Y,
        );
    }
}

#[test]
fn a_point_meets_a_line_but_can_leave_one_that_it_is_on() {
    let line = rect(4, -9, 0, 18);
    assert_hit(
        rects_sweep(rect(0, 0, 0, 0), point(8, 0), line),
        0.5,
        Vec2::NEG_X,
    );
    assert_eq!(rects_sweep(rect(4, 0, 0, 0), point(8, 0), line), None);
}

#[test]
fn a_circle_that_meets_a_side_gets_exactly_that_sides_normal() {
    for motion in (1..50).map(|n| Vec2::new(41.3, n as f32 * 0.37)) {
        let hit = circle_rect_sweep(circle(0, 0, 3), motion, rect(20, -50, 5, 100));
        assert_eq!(hit.unwrap().normal, Vec2::NEG_X);
    }
}
