//! A result can be fed back in: after a push or a hit, the next query lets the shape slide or leave.

mod common;

use common::depth;
use common::scenes::{Scene, is_convex, is_thin, scenes};
use nearmiss::*;
use nearmiss_testing::seeded;
use proptest::prelude::*;

/// What rounding may leave of an overlap, in pixels.
const SLACK: f32 = 0.01;

/// What is left of a motion after a hit that was head on is only rounding, and points any way.
fn is_spent(motion: Vec2) -> bool {
    motion.length() < SLACK
}

/// `a` after two pushes at most.
fn pushed_out(a: &Shape, b: &Shape) -> Shape {
    let push = |a: Shape| match contact(&a, b) {
        Some(contact) => a.moved(contact.normal * contact.depth),
        None => a,
    };
    push(push(a.clone()))
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn two_pushes_part_any_two_shapes(Scene { a, b, .. } in scenes()) {
        prop_assert_eq!(contact(&pushed_out(&a, &b), &b), None);
    }

    #[test]
    fn a_shape_that_was_pushed_out_can_slide_or_leave(Scene { a, motion, b } in scenes()) {
        let Some(Contact { normal, depth, .. }) = contact(&a, &b) else { return Ok(()) };
        if is_convex(&a) && is_convex(&b) {
            let a = a.moved(normal * depth);
            let slide = bounce(motion, normal, 0.0);
            prop_assert!(is_spent(slide) || sweep(&a, slide, &b).is_none());
            prop_assert_eq!(sweep(&a, bounce(motion, normal, 1.0), &b), None);
        }
    }

    #[test]
    fn a_shape_slides_on_from_a_hit_and_does_not_sink(Scene { a, mut motion, b } in scenes()) {
        let mut a = pushed_out(&a, &b);
        let mut last = Vec2::ZERO;
        for leg in 0..4 {
            if is_spent(motion) {
                break;
            }
            let Some(Hit { time, normal }) = sweep(&a, motion, &b) else {
                prop_assert!(depth(&a.moved(motion), &b) < SLACK);
                break;
            };
            prop_assert!(leg == 0 || !(is_convex(&a) && is_convex(&b)), "it hit again, at {time} by {normal}");
            prop_assert!(time > 0.0 || normal.distance(last) > 1e-3, "it is stuck on {normal}");
            a = a.moved(motion * time);
            prop_assert!(depth(&a, &b) < SLACK && distance(&a, &b) < SLACK);
            (motion, last) = (bounce(motion * (1.0 - time), normal, 0.0), normal);
        }
    }

    #[test]
    fn a_shape_that_was_stopped_cannot_go_on_through(Scene { a, motion, b } in scenes()) {
        let mut a = pushed_out(&a, &b);
        if !(is_thin(&a) && is_thin(&b)) {
            for _ in 0..3 {
                a = a.moved(motion * sweep(&a, motion, &b).map_or(1.0, |hit| hit.time));
                prop_assert!(depth(&a, &b) < SLACK);
            }
        }
    }

    #[test]
    fn a_reflected_ray_does_not_hit_its_mirror_again(Scene { a, motion, b } in scenes()) {
        let start = a.bounds().center();
        let ray = Segment::new(start, start + motion);
        let Some(hit) = cast_ray(ray, &b).filter(|_| !intersects(&start.into(), &b)) else { return Ok(()) };
        let start = ray.at(hit.time);
        let again = cast_ray(Segment::new(start, start + bounce(motion, hit.normal, 1.0)), &b);
        // In a dent it may meet another edge.
        let is_another_edge = |next: Hit| !is_convex(&b) && next.normal != hit.normal;
        prop_assert!(again.is_none_or(is_another_edge), "{hit:?}, and then {again:?}");
    }
}
