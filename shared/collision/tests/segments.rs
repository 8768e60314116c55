//! Segments, capsules and rays, worked by hand.

mod common;

use common::*;
use nearmiss::*;

fn ray(ends: [i32; 4], shape: Shape) -> Option<Hit> {
    cast_ray(segment(ends), &shape)
}

#[test]
fn the_closest_point_is_beside_the_point_or_else_at_an_end() {
    let line = segment([1, 1, 9, 5]);
    assert_eq!(line.closest_point(point(2, 4)), point(3, 2));
    assert_eq!(line.closest_point(point(0, -3)), point(1, 1));
    assert_eq!(line.closest_point(point(12, 4)), point(9, 5));
    assert_eq!(
        segment([3, 4, 3, 4]).closest_point(point(0, 0)),
        point(3, 4)
    );
}

#[test]
fn segments_in_line_intersect_only_if_they_share_a_point() {
    let line = segment([0, 0, 4, 0]);
    assert!(segments_intersect(line, segment([2, 0, 6, 0])));
    assert!(segments_intersect(line, segment([4, 0, 6, 0])));
    assert!(!segments_intersect(line, segment([5, 0, 6, 0])));
    assert!(!segments_intersect(line, segment([0, 1, 4, 1])));
}

#[test]
fn each_segment_must_straddle_the_other() {
    let slope = segment([0, 0, 8, 8]);
    assert!(segments_intersect(slope, segment([0, 8, 4, 4])));
    assert!(!segments_intersect(slope, segment([0, 8, 3, 5])));
    assert!(!segments_intersect(segment([0, 8, 3, 5]), slope));
}

#[test]
fn a_segment_wholly_inside_a_rectangle_intersects_it() {
    assert!(meet(
        Shape::Segment(segment([2, 2, 3, 5])),
        Shape::Rect(rect(0, 0, 10, 10))
    ));
    assert!(meet(
        Shape::Segment(segment([-2, 2, 2, -2])),
        Shape::Rect(rect(0, 0, 10, 10))
    ));
    assert!(!meet(
        Shape::Segment(segment([-2, 1, 1, -2])),
        Shape::Rect(rect(0, 0, 10, 10))
    ));
}

#[test]
fn a_segment_with_no_length_is_a_point() {
    let dot = || Shape::Segment(segment([3, 4, 3, 4]));
    assert!(meet(dot(), Shape::Circle(circle(0, 0, 6))));
    assert!(meet(dot(), Shape::Circle(circle(0, 0, 5))));
    assert!(!meet(dot(), Shape::Circle(circle(0, 0, 4))));
}

#[test]
fn capsules_meet_when_their_spines_are_within_both_radii() {
    // The point (1, 7) is 5 from the line 3x = 4y.
    assert!(meet(capsule([0, 0, 8, 6], 2), capsule([1, 7, 0, 20], 3)));
    assert!(!meet(capsule([0, 0, 8, 6], 2), capsule([1, 7, 0, 20], 2)));
    assert!(
        meet(capsule([-9, 0, 9, 0], 1), capsule([0, -9, 0, 9], 1)),
        "a cross, with every end far away"
    );
    assert!(meet(
        capsule([13, 14, 20, 20], -5),
        Shape::Rect(rect(0, 0, 10, 10))
    ));
}

#[test]
fn a_ray_meets_the_near_side_of_a_rectangle() {
    let block = || Shape::Rect(rect(10, 0, 4, 4));
    assert_hit(ray([0, 1, 20, 3], block()), 0.5, Vec2::NEG_X);
    assert_hit(ray([16, 2, 8, 2], block()), 0.25, Vec2::X);
    assert_hit(ray([12, 8, 12, 4], block()), 1.0, Vec2::Y);
    assert_hit(ray([10, 2, 11, 2], block()), 0.0, Vec2::NEG_X);
    assert_eq!(ray([0, 2, 9, 2], block()), None);
    assert_eq!(ray([10, 2, 9, 2], block()), None, "leaving");
    assert_eq!(ray([8, 2, 12, -2], block()), None, "grazing a corner");
}

#[test]
fn a_ray_along_a_face_is_no_hit() {
    for end in [
        Vec2::new(5.0, 0.0),
        Vec2::new(5.0, -0.0),
        Vec2::new(20.0, 0.0),
        Vec2::new(20.0, -0.0),
    ] {
        assert_eq!(
            cast_ray(
                Segment::new(Vec2::ZERO, end),
                &Shape::Rect(rect(10, 0, 4, 4))
            ),
            None
        );
    }
    assert_eq!(ray([0, 4, 20, 4], Shape::Rect(rect(10, 0, 4, 4))), None);
    assert_eq!(ray([0, 5, 20, 5], Shape::Circle(circle(10, 0, 5))), None);
    assert_eq!(ray([0, 2, 20, 2], capsule([5, 0, 9, 0], 2)), None);
    assert_eq!(
        ray([0, 0, 20, 0], Shape::Segment(segment([5, 0, 9, 0]))),
        None
    );
}

#[test]
fn a_ray_meets_a_circle_or_a_capsule_at_its_rim() {
    assert_hit(
        ray([0, 3, 20, 3], Shape::Circle(circle(10, 0, 5))),
        0.3,
        Vec2::new(-0.8, 0.6),
    );
    assert_hit(
        ray([0, 3, 20, 3], capsule([30, 0, 10, 0], 5)),
        0.3,
        Vec2::new(-0.8, 0.6),
    );
    assert_hit(
        ray([6, -6, 8, 2], capsule([5, 0, 9, 0], 2)),
        0.5,
        Vec2::NEG_Y,
    );
    assert_hit(ray([7, 2, 7, 1], capsule([5, 0, 9, 0], 2)), 0.0, Vec2::Y);
    assert_eq!(
        ray([5, 0, 0, 0], Shape::Circle(circle(10, 0, 5))),
        None,
        "leaving"
    );
    assert_eq!(ray([7, 2, 7, 3], capsule([5, 0, 9, 0], 2)), None, "leaving");
}

#[test]
fn a_ray_meets_a_thin_wall_from_either_side_and_at_its_ends() {
    for wall in [
        Shape::Segment(segment([4, 0, 4, 6])),
        Shape::Rect(rect(4, 0, 0, 6)),
        capsule([4, 6, 4, 0], 0),
    ] {
        assert_hit(ray([0, 1, 16, 5], wall.clone()), 0.25, Vec2::NEG_X);
        assert_hit(ray([8, 6, 0, 6], wall.clone()), 0.5, Vec2::X);
        assert_eq!(ray([4, 1, 8, 1], wall), None, "leaving");
    }
    assert_hit(
        ray([0, 0, 12, 16], Shape::Point(point(3, 4))),
        0.25,
        Vec2::new(-0.6, -0.8),
    );
    assert_eq!(ray([3, 4, 12, 16], Shape::Point(point(3, 4))), None);
}

#[test]
fn a_line_that_is_too_long_for_an_f32_gives_no_nan() {
    let line = Shape::Rect(Rect::new(4e32, -2e9, f32::MAX, 0.0));
    let ray = Segment::new(Vec2::new(f32::MAX, 0.0), Vec2::new(0.0, f32::MIN));
    assert!(!cast_ray(ray, &line).unwrap().time.is_nan());
}

#[test]
fn a_ray_that_starts_inside_hits_at_once() {
    for shape in [
        Shape::Rect(rect(0, 0, 9, 9)),
        Shape::Circle(circle(0, 0, 9)),
        capsule([0, 0, 9, 0], 5),
    ] {
        assert_hit(ray([2, 2, 3, 2], shape.clone()), 0.0, Vec2::NEG_X);
        assert_hit(ray([2, 2, 2, 2], shape), 0.0, Vec2::NEG_Y);
    }
}

#[test]
fn a_capsule_is_bounded_by_its_spine_and_its_radius() {
    assert_eq!(
        Capsule::new(point(9, 4), point(5, 7), 2.0).bounds(),
        rect(3, 2, 8, 7)
    );
}

#[test]
fn a_ray_meets_the_nearer_end_of_a_capsule_and_can_pass_either() {
    let sausage = || capsule([0, 0, 20, 0], 5);
    assert_hit(ray([40, 0, 0, 0], sausage()), 0.375, Vec2::X);
    assert_hit(ray([23, -20, 23, 20], sausage()), 0.4, Vec2::new(0.6, -0.8));
    assert_hit(
        ray([-3, -20, -3, 20], sausage()),
        0.4,
        Vec2::new(-0.6, -0.8),
    );
    assert_hit(ray([9, -20, 9, -5], sausage()), 1.0, Vec2::NEG_Y);
    assert_eq!(ray([2, 5, 9, 5], sausage()), None);
}

#[test]
fn a_ray_from_just_inside_a_circle_hits_even_on_its_way_out() {
    assert_hit(
        ray([4, 0, 9, 0], Shape::Circle(circle(0, 0, 5))),
        0.0,
        Vec2::NEG_X,
    );
    assert_eq!(ray([5, 0, 9, 0], Shape::Circle(circle(0, 0, 5))), None);
}

#[test]
fn a_ray_meets_a_speck_head_on() {
    assert_hit(
        ray([0, 0, 8, 0], Shape::Circle(Circle::new(point(4, 0), 1e-10))),
        0.5,
        Vec2::NEG_X,
    );
}

#[test]
fn a_ray_that_grazes_a_corner_either_way_is_no_hit() {
    for ends in [[-2, 2, 2, -2], [2, -2, -2, 2]] {
        assert_eq!(ray(ends, Shape::Rect(rect(0, 0, 4, 4))), None);
    }
}

#[test]
fn a_nan_anywhere_in_a_segment_or_a_capsule_hits_nothing() {
    let (line, block) = (segment([-9, 0, 9, 0]), Shape::Rect(rect(-4, -4, 8, 8)));
    for spoilt in [
        Segment::new(Vec2::ZERO, Vec2::NAN),
        Segment::new(Vec2::NAN, Vec2::ZERO),
    ] {
        assert!(!meet(Shape::Segment(spoilt), block.clone()));
        assert_eq!(cast_ray(spoilt, &block), None);
    }
    assert!(!meet(
        Shape::Capsule(Capsule::new(line.start(), line.end(), f32::NAN)),
        block
    ));
    assert!(!meet(
        Shape::Rect(Rect::new(-4.0, -4.0, 8.0, f32::NAN)),
        Shape::Segment(line)
    ));
}
