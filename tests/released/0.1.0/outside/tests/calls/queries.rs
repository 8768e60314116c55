use nearmiss::*;
use nearmiss_exercise::prelude::{circle, point, rect};

fn convex(rect: Rect) -> ConvexPolygon {
    ConvexPolygon::new(rect.corners().to_vec()).unwrap()
}

#[test]
fn a_point_is_inside_or_outside() {
    let area = rect(0, 0, 4, 4);
    let points = [point(1, 1), point(5, 1)];
    assert_eq!(points.map(|p| point_in_rect(p, area)), [true, false]);
    assert_eq!(
        points.map(|p| point_in_circle(p, circle(0, 0, 3))),
        [true, false]
    );
    assert_eq!(
        points.map(|p| point_in_polygon(p, &convex(area))),
        [true, false]
    );
}

#[test]
fn shapes_that_touch_intersect_but_do_not_overlap() {
    let (area, ball) = (rect(0, 0, 4, 4), circle(2, 2, 2));
    let boxes = [3, 4, 5].map(|x| rect(x, 0, 4, 4));
    let balls = [5, 6, 7].map(|x| circle(x, 2, 2));
    let posts = [3, 4, 5].map(|x| Segment::new(point(x, -1), point(x, 1)));
    let floor = Segment::new(point(0, 0), point(4, 0));
    assert_eq!(boxes.map(|b| rects_overlap(area, b)), [true, false, false]);
    assert_eq!(boxes.map(|b| rects_intersect(area, b)), [true, true, false]);
    assert_eq!(
        balls.map(|b| circles_overlap(ball, b)),
        [true, false, false]
    );
    assert_eq!(
        balls.map(|b| circle_rect_overlap(b, area)),
        [true, false, false]
    );
    assert_eq!(
        posts.map(|b| segments_intersect(floor, b)),
        [true, true, false]
    );
}

#[test]
fn a_contact_pushes_the_first_shape_out_of_the_second() {
    let (block, wall, ball) = (rect(-3, 0, 4, 4), rect(0, 0, 8, 4), circle(-1, 2, 2));
    let expected = Contact {
        normal: Vec2::NEG_X,
        depth: 1.0,
        point: point(0, 2),
    };
    for contact in [
        rects_contact(block, wall),
        circles_contact(ball, circle(2, 2, 2)),
        circle_rect_contact(ball, wall),
        circle_polygon_contact(ball, &convex(wall)),
        polygons_contact(&convex(block), &convex(wall)),
    ] {
        let Contact {
            normal,
            depth,
            point,
        } = contact.unwrap();
        assert_eq!((normal, depth), (expected.normal, expected.depth));
        assert!(point.distance(expected.point) <= 2.25, "{point}");
    }
    assert_eq!(bounce(point(4, 1), Vec2::NEG_X, 0.5), point(-2, 1));
}

#[test]
fn a_move_of_eight_at_a_gap_of_two_hits_after_a_quarter() {
    let (wall, ball, motion) = (rect(4, -4, 2, 8), circle(0, 0, 2), point(8, 0));
    let hit = Some(Hit {
        time: 0.25,
        normal: Vec2::NEG_X,
    });
    assert_eq!(rects_sweep(ball.bounds(), motion, wall), hit);
    assert_eq!(circle_rect_sweep(ball, motion, wall), hit);
    assert_eq!(circles_sweep(ball, motion, circle(5, 0, 1)), hit);
    assert_eq!(
        cast_ray(Segment::new(point(2, 0), point(10, 0)), &Shape::Rect(wall)),
        hit
    );
}

#[test]
fn masks_count_the_pixels_that_they_share() {
    let left_half = Mask::from_fn(4, 3, |x, _| x < 2);
    assert_eq!((left_half.width(), left_half.height()), (4, 3));
    assert!(left_half.is_solid(1, 2) && !left_half.is_solid(2, 2));
    assert!(left_half.overlaps(&left_half, 1, 0) && !left_half.overlaps(&left_half, 2, 0));
    assert_eq!(left_half.overlap_area(&left_half, 1, 1), 2);
}

#[test]
fn the_broad_phase_reports_the_boxes_that_overlap() {
    let boxes = [rect(0, 0, 4, 4), rect(20, 0, 4, 4), rect(3, 3, 4, 4)];
    let (mut search, mut pairs) = (BroadPhase::default(), Vec::new());
    search.pairs(&boxes, |a, b| pairs.push((a, b)));
    search.pairs_between(&boxes, &[rect(21, 1, 1, 1)], |a, b| pairs.push((a, b)));
    assert_eq!(pairs, [(0, 2), (1, 0)]);
}
