//! Cases worked by hand, one for each kind of mistake.

mod common;

use common::*;
use nearmiss::*;

#[test]
fn touching_rectangles_intersect_but_do_not_overlap() {
    for neighbour in [rect(4, 0, 4, 4), rect(0, 4, 4, 4), rect(4, 4, 4, 4)] {
        assert!(!rects_overlap(rect(0, 0, 4, 4), neighbour));
        assert!(rects_intersect(rect(0, 0, 4, 4), neighbour));
    }
}

#[test]
fn a_point_on_a_shared_border_is_in_the_second_cell_only() {
    assert!(!point_in_rect(point(8, 3), rect(0, 0, 8, 8)));
    assert!(point_in_rect(point(8, 3), rect(8, 0, 8, 8)));
}

#[test]
fn a_cross_overlaps_with_no_corner_inside() {
    let (beam, post) = (rect(0, 4, 10, 2), rect(4, 0, 2, 10));
    assert!(rects_overlap(beam, post));
    assert!(!beam.corners().iter().any(|&c| point_in_rect(c, post)));
    assert!(!post.corners().iter().any(|&c| point_in_rect(c, beam)));
}

#[test]
fn a_shape_wholly_inside_another_overlaps_it_in_both_orders() {
    assert!(rects_overlap(rect(4, 4, 1, 1), rect(0, 0, 10, 10)));
    assert!(rects_overlap(rect(0, 0, 10, 10), rect(4, 4, 1, 1)));
    assert!(circles_overlap(circle(5, 5, 2), circle(5, 5, 3)));
    assert!(circle_rect_overlap(circle(5, 5, 1), rect(0, 0, 10, 10)));
    assert!(circle_rect_overlap(circle(5, 5, 50), rect(0, 0, 10, 10)));
}

#[test]
fn a_shape_of_zero_size_acts_as_a_point() {
    let room = rect(0, 0, 8, 8);
    assert!(rects_overlap(rect(3, 3, 0, 0), room));
    assert!(!rects_overlap(rect(0, 3, 0, 0), room));
    assert!(rects_intersect(rect(0, 3, 0, 0), room));
    assert!(circle_rect_overlap(circle(3, 3, 0), room));
    assert!(!circle_rect_overlap(circle(0, 3, 0), room));
    assert!(circles_overlap(circle(3, 4, 0), circle(0, 0, 6)));
    assert!(!circles_overlap(circle(3, 4, 0), circle(0, 0, 5)));
}

#[test]
fn a_negative_size_is_the_same_area_from_the_other_corner() {
    assert_eq!(rect(6, 6, -4, -4), rect(2, 2, 4, 4));
    assert!(rects_overlap(rect(6, 6, -4, -4), rect(3, 3, 1, 1)));
    let from_center = Rect::from_center(point(4, 4), point(-4, 4));
    assert_eq!(from_center, rect(2, 2, 4, 4));
    assert_eq!(circle(1, 2, -3), circle(1, 2, 3));
}

#[test]
fn the_rim_is_outside_the_circle() {
    assert!(!point_in_circle(point(24, 32), circle(0, 0, 40)));
    assert!(point_in_circle(point(24, 31), circle(0, 0, 40)));
    assert!(!circles_overlap(circle(30, 40, 10), circle(0, 0, 40)));
    assert!(circles_overlap(circle(30, 39, 10), circle(0, 0, 40)));
}

#[test]
fn a_circle_can_miss_a_corner_that_its_bounding_box_hits() {
    let (ball, block) = (circle(0, 0, 5), rect(3, 4, 9, 9));
    assert!(rects_overlap(ball.bounds(), block));
    assert!(!circle_rect_overlap(ball, block));
    assert!(circle_rect_overlap(circle(0, 1, 5), block));
}

#[test]
fn a_rectangle_reports_its_measurements() {
    let area = rect(40, 30, 100, 70);
    assert_eq!(area.size(), point(100, 70));
    assert_eq!(area.top_left(), point(40, 30));
    assert_eq!(area.center(), point(90, 65));
    assert_eq!(area.moved(point(1, -2)), rect(41, 28, 100, 70));
    let corners = [(40, 30), (140, 30), (140, 100), (40, 100)];
    assert_eq!(area.corners(), corners.map(|(x, y)| point(x, y)));
}

#[test]
fn a_nan_in_any_place_hits_nothing() {
    let (room, ball) = (rect(0, 0, 8, 8), circle(4, 4, 4));
    for place in 0..4 {
        let mut n = [2.0; 4];
        n[place] = f32::NAN;
        let (corner, size) = (Vec2::new(n[0], n[1]), Vec2::new(n[2], n[3]));
        for bad in [
            Rect::new(n[0], n[1], n[2], n[3]),
            Rect::from_center(corner, size),
        ] {
            assert!(!point_in_rect(Vec2::splat(2.5), bad));
            assert!(!rects_overlap(bad, room) && !rects_overlap(room, bad));
            assert!(!rects_intersect(bad, room) && !rects_intersect(room, bad));
            assert!(!circle_rect_overlap(ball, bad));
        }
        if place < 3 {
            let bad = Circle::new(corner, n[2]);
            assert!(!point_in_circle(Vec2::splat(2.0), bad));
            assert!(!circles_overlap(bad, ball) && !circles_overlap(ball, bad));
            assert!(!circle_rect_overlap(bad, room));
        }
        if place < 2 {
            assert!(!point_in_rect(corner, room) && !point_in_circle(corner, ball));
        }
    }
}

#[test]
fn a_union_holds_both_rectangles() {
    let (a, spoilt) = (rect(1, 5, 2, 2), Rect::new(0.0, 0.0, f32::NAN, 1.0));
    assert_eq!(a.union(rect(6, 2, 3, 1)), rect(1, 2, 8, 5));
    assert!(!rects_overlap(a.union(spoilt), a) && !rects_overlap(spoilt.union(a), a));
}

#[test]
fn each_corner_has_its_name() {
    let card = Rect::from_top_left(point(1, 2), point(3, 4));
    assert_eq!(
        [card.top_left(), card.corners()[1]],
        [point(1, 2), point(4, 2)]
    );
    assert_eq!(
        [card.bottom_left(), card.bottom_right()],
        [point(1, 6), point(4, 6)]
    );
}

#[test]
fn a_rectangle_grows_on_every_side_and_shrinks_no_further_than_its_middle() {
    assert_eq!(rect(0, 0, 10, 4).grown(2.0), rect(-2, -2, 14, 8));
    assert_eq!(rect(0, 0, 10, 4).grown(-1.0), rect(1, 1, 8, 2));
    assert_eq!(rect(0, 0, 10, 4).grown(-3.0), rect(3, 2, 4, 0));
    assert_eq!(rect(0, 0, 10, 4).grown(f32::NEG_INFINITY), rect(5, 2, 0, 0));
    assert!(!rects_overlap(
        rect(0, 0, 10, 4).grown(f32::NAN),
        rect(0, 0, 10, 4)
    ));
}

#[test]
fn the_first_hit_is_the_soonest_and_of_a_tie_the_earlier_in_the_list() {
    let sweep = |wall| rects_sweep(rect(0, 0, 2, 2), point(10, 0), wall);
    let (beside, far) = (rect(3, 5, 1, 1), rect(9, 0, 1, 1));
    let (near, as_near) = (rect(7, 0, 1, 1), rect(7, 1, 1, 1));
    let (wall, hit) = first_hit([beside, far, near, as_near], sweep).unwrap();
    assert_eq!((wall, hit.time), (near, 0.5));
    assert_eq!(first_hit([beside], sweep), None);
}
