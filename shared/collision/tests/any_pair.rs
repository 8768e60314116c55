//! The five questions that can be asked of any two shapes.

mod common;

use common::scenes::{KINDS, Scene, is_convex, scenes, shape};
use common::*;
use nearmiss::*;
use nearmiss_testing::seeded;
use proptest::prelude::*;

const UP: Vec2 = Vec2::NEG_Y;

/// A U that is 30 by 30, with a notch that is 10 wide and 20 deep.
fn cup() -> Shape {
    polygon(&[
        (0, 0),
        (10, 0),
        (10, 20),
        (20, 20),
        (20, 0),
        (30, 0),
        (30, 30),
        (0, 30),
    ])
    .into()
}

/// A shape of each kind whose lowest point is (0, 0), and one whose highest is.
fn tips() -> impl Iterator<Item = (Shape, Shape)> {
    let all = |down: i32| -> [Shape; 6] {
        [
            segment([0, 0, 3, 9 * down]).into(),
            circle(0, 5 * down, 5).into(),
            capsule([0, 2 * down, 6, 9 * down], 2),
            polygon(&[(0, 0), (5, 8 * down), (-4, 9 * down)]).into(),
            polygon(&[(0, 0), (6, 9 * down), (0, 6 * down), (-6, 9 * down)]).into(),
            point(0, 0).into(),
        ]
    };
    all(-1)
        .into_iter()
        .flat_map(move |a| all(1).map(|b| (a.clone(), b)))
}

#[test]
fn every_pair_measures_a_whole_gap_exactly() {
    for (a, b) in tips() {
        let a = a.moved(point(0, -7));
        assert_eq!(
            (distance(&a, &b), distance(&b, &a)),
            (7.0, 7.0),
            "{a:?} {b:?}"
        );
        assert_eq!(
            closest_points(&a, &b),
            Some((point(0, -7), point(0, 0))),
            "{a:?} {b:?}"
        );
    }
}

#[test]
fn shapes_that_only_touch_have_no_gap_and_no_contact() {
    for (a, b) in tips() {
        assert!(intersects(&a, &b) && !overlaps(&a, &b), "{a:?} {b:?}");
        assert_eq!((distance(&a, &b), contact(&a, &b)), (0.0, None));
        assert_eq!(closest_points(&a, &b), Some((Vec2::ZERO, Vec2::ZERO)));
    }
}

#[test]
fn every_shape_lands_on_a_floor_slides_along_it_and_is_pushed_up_out_of_it() {
    let floors: [Shape; 4] = [
        rect(-50, 0, 100, 40).into(),
        capsule([-50, 20, 50, 20], 20),
        polygon(&[(-50, 0), (50, 0), (0, 90)]).into(),
        polygon(&[(-50, 0), (50, 0), (50, 90), (20, 40), (-50, 90)]).into(),
    ];
    for (a, _) in tips().step_by(6) {
        for floor in &floors {
            let landing = |fall| sweep(&a.moved(point(0, -6)), point(0, fall), floor);
            assert_eq!(
                landing(24),
                Some(Hit {
                    time: 0.25,
                    normal: UP
                }),
                "{a:?} {floor:?}"
            );
            assert_eq!(
                landing(6),
                Some(Hit {
                    time: 1.0,
                    normal: UP
                })
            );
            assert_eq!(landing(5), None);
            assert_hit(sweep(&a, point(3, 1), floor), 0.0, UP);
            assert_eq!(sweep(&a, point(30, 0), floor), None, "{a:?} {floor:?}");
            assert_eq!(sweep(&a, point(3, -1), floor), None);

            let sunk = a.moved(point(0, 3));
            assert_contact(contact(&sunk, floor), UP, 3.0);
            assert_contact(contact(floor, &sunk), -UP, 3.0);
            assert_hit(sweep(&sunk, point(9, 1), floor), 0.0, UP);
            assert_eq!(sweep(&sunk, point(9, 0), floor), None);
        }
    }
}

#[test]
fn segments_overlap_only_if_they_cross() {
    let level = segment([0, 0, 10, 0]).into();
    let crossing = segment([5, -8, 5, 2]).into();
    assert!(overlaps(&crossing, &level));
    assert_contact(contact(&crossing, &level), UP, 2.0);
    for touching in [[5, -8, 5, 0], [10, 0, 15, 5], [4, 0, 14, 0]] {
        let touching = segment(touching).into();
        assert!(intersects(&touching, &level) && !overlaps(&touching, &level));
    }
}

#[test]
fn a_point_slides_along_a_segment_as_a_ray_does() {
    let (spot, line) = (point(0, 0).into(), segment([2, 2, 4, 4]).into());
    assert_eq!(sweep(&spot, point(8, 8), &line), None);
    assert_eq!(sweep(&line, point(-8, -8), &spot), None);
}

#[test]
fn a_dent_is_empty() {
    let ball = circle(15, 5, 3).into();
    assert!(!overlaps(&ball, &cup()));
    assert_eq!(distance(&ball, &cup()), 2.0);
    assert_hit(sweep(&ball, point(0, 24), &cup()), 0.5, UP);
    // A box that just fits goes right down to the bottom.
    assert_hit(
        sweep(&rect(10, -20, 10, 10).into(), point(0, 60), &cup()),
        0.5,
        UP,
    );
}

#[test]
fn the_way_out_of_one_arm_does_not_end_in_the_other() {
    assert_contact(contact(&rect(9, 5, 4, 4).into(), &cup()), Vec2::X, 1.0);
    assert_contact(contact(&rect(9, -5, 12, 14).into(), &cup()), UP, 9.0);
    // In the corner of the notch, it must go two ways at once.
    assert_contact(
        contact(&rect(7, 19, 5, 5).into(), &cup()),
        Vec2::new(0.6, -0.8),
        5.0,
    );
}

#[test]
fn the_cut_between_two_convex_parts_is_inside() {
    let spots = (1..30).flat_map(|x| (21..30).map(move |y| point(x, y)));
    for spot in spots.chain([point(5, 20), point(25, 20), point(5, 10)]) {
        let gap = [
            spot.x,
            30.0 - spot.x,
            30.0 - spot.y,
            (spot - spot.clamp(point(10, 0), point(20, 20))).length(),
        ];
        let depth = depth(&spot.into(), &cup());
        assert!(
            (depth - gap.into_iter().fold(99.0, f32::min)).abs() < 1e-5,
            "{spot}: {depth}"
        );
    }
}

#[test]
fn a_shape_that_holds_a_nan_meets_nothing() {
    for (a, b) in tips().chain(figures().map(|figure| (figure, cup()))) {
        let lost = a.moved(Vec2::new(f32::NAN, 3.0));
        for (a, b) in [(&lost, &b), (&b, &lost)] {
            assert!(!overlaps(a, b));
            assert_eq!(
                (distance(a, b), closest_points(a, b)),
                (f32::INFINITY, None),
                "{a:?} {b:?}"
            );
            assert_eq!((contact(a, b), sweep(a, point(1, 9), b)), (None, None));
        }
        assert_eq!(sweep(&a, Vec2::new(f32::NAN, 3.0), &b), None);
    }
}

/// Two shapes and a motion, made of numbers of wildly different sizes.
fn extremes() -> impl Strategy<Value = Scene> {
    let sizes = || prop::sample::select(vec![0.0, 1e-42, 1e-20, 1.0, 1.0, 1e9, 1e20, 1e37]);
    let one = || {
        (
            0..KINDS,
            prop::array::uniform8(-1.0_f32..1.0),
            sizes(),
            sizes(),
        )
            .prop_map(|(kind, numbers, size, place)| {
                shape(kind, numbers, Vec2::new(place, -place), |number| {
                    number * size
                })
            })
    };
    (one(), sizes(), sizes(), one()).prop_map(|(a, x, y, b)| Scene {
        a,
        motion: Vec2::new(-x, y),
        b,
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn finite_shapes_never_give_a_nan(Scene { a, motion, b } in extremes()) {
        prop_assert!(distance(&a, &b) >= 0.0);
        let (one, other) = closest_points(&a, &b).unwrap();
        prop_assert!(!one.is_nan() && !other.is_nan());
        if let Some(contact) = contact(&a, &b) {
            prop_assert!(contact.normal.is_normalized() && contact.depth >= 0.0 && !contact.point.is_nan(), "{contact:?}");
        }
        if let Some(hit) = sweep(&a, motion, &b) {
            prop_assert!(hit.normal.is_normalized() && (0.0..=1.0).contains(&hit.time), "{hit:?}");
        }
    }

    #[test]
    fn convex_pairs_allocate_nothing(Scene { a, motion, b } in scenes()) {
        let ask = || {
            std::hint::black_box((overlaps(&a, &b), distance(&a, &b), closest_points(&a, &b), contact(&a, &b), sweep(&a, motion, &b)));
        };
        if is_convex(&a) && is_convex(&b) {
            prop_assert_eq!(allocation_counter::measure(ask).count_total, 0);
        }
    }

    #[test]
    fn a_swept_point_is_a_ray(Scene { a, motion, b } in scenes()) {
        let start = a.bounds().center();
        let ray = Segment::new(start, start + motion);
        if distance(&start.into(), &b) > 0.01 {
            let (swept, cast) = (sweep(&start.into(), ray.end() - start, &b), cast_ray(ray, &b));
            prop_assert_eq!(swept.is_some(), cast.is_some());
            for (swept, cast) in swept.into_iter().zip(cast) {
                prop_assert!((swept.time - cast.time).abs() * motion.length() < 0.01, "{swept:?} {cast:?}");
            }
        }
    }
}
