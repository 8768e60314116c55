//! Contacts and bounces, worked by hand.

mod common;

use common::*;
use nearmiss::*;

#[test]
fn shapes_that_only_touch_have_no_contact() {
    assert_eq!(rects_contact(rect(0, 0, 4, 4), rect(4, 0, 4, 4)), None);
    assert_eq!(circles_contact(circle(0, 0, 2), circle(3, 4, 3)), None);
    assert_eq!(
        circle_rect_contact(circle(-3, -4, 5), rect(0, 0, 4, 4)),
        None
    );
}

#[test]
fn a_rectangle_leaves_by_the_nearest_side() {
    let block = rect(0, 0, 16, 16);
    for ((x, y), normal, depth) in [
        ((3, 6), (-1, 0), 7.0),
        ((14, 6), (1, 0), 2.0),
        ((6, -3), (0, -1), 1.0),
        ((6, 11), (0, 1), 5.0),
    ] {
        assert_contact(
            rects_contact(rect(x, y, 4, 4), block),
            point(normal.0, normal.1),
            depth,
        );
    }
    let contact = rects_contact(rect(3, 6, 4, 4), block).unwrap();
    assert_eq!(
        rect(3, 6, 4, 4)
            .moved(contact.normal * contact.depth)
            .left(),
        -4.0
    );
    assert_eq!(
        rects_contact(rect(14, -1, 6, 5), block).unwrap().point,
        point(15, 2)
    );
}

#[test]
fn a_tie_goes_to_y_and_then_to_up_or_left() {
    assert_contact(
        rects_contact(rect(3, 3, 4, 4), rect(0, 0, 4, 4)),
        Vec2::Y,
        1.0,
    );
    assert_contact(
        rects_contact(rect(0, 0, 4, 4), rect(0, 0, 4, 4)),
        Vec2::NEG_Y,
        4.0,
    );
    assert_contact(
        rects_contact(rect(0, 0, 2, 4), rect(0, 0, 2, 4)),
        Vec2::NEG_X,
        2.0,
    );
}

#[test]
fn circles_part_along_the_line_between_their_centres() {
    let contact = circles_contact(circle(4, 5, 2), circle(1, 1, 8));
    assert_contact(contact, Vec2::new(0.6, 0.8), 5.0);
    assert_near(contact.unwrap().point, Vec2::new(3.4, 4.2));
}

#[test]
fn circles_with_one_centre_part_upwards() {
    assert_contact(
        circles_contact(circle(5, 5, 2), circle(5, 5, 3)),
        Vec2::NEG_Y,
        5.0,
    );
}

#[test]
fn a_circle_leaves_a_rectangle_by_a_corner_or_a_side() {
    let block = rect(0, 0, 10, 10);
    assert_contact(
        circle_rect_contact(circle(13, 14, 7), block),
        Vec2::new(0.6, 0.8),
        2.0,
    );
    assert_contact(
        circle_rect_contact(circle(-1, 4, 3), block),
        Vec2::NEG_X,
        2.0,
    );
    assert_contact(circle_rect_contact(circle(10, 4, 3), block), Vec2::X, 3.0);
    assert_contact(circle_rect_contact(circle(4, 8, 3), block), Vec2::Y, 5.0);
    assert_eq!(
        circle_rect_contact(circle(4, 8, 3), block).unwrap().point,
        point(4, 8)
    );
    assert_eq!(
        circle_rect_contact(circle(13, 14, 7), block).unwrap().point,
        point(10, 10)
    );
}

#[test]
fn a_bounce_gives_back_a_share_of_the_speed_that_went_in() {
    assert_eq!(bounce(point(6, 4), Vec2::NEG_Y, 0.0), point(6, 0));
    assert_eq!(bounce(point(6, 4), Vec2::NEG_Y, 0.5), point(6, -2));
    assert_near(
        bounce(point(-5, 0), Vec2::new(0.6, 0.8), 1.0),
        Vec2::new(-1.4, 4.8),
    );
    assert_eq!(bounce(point(6, -4), Vec2::NEG_Y, 1.0), point(6, -4));
    assert!(!bounce(Vec2::MAX, Vec2::NEG_Y, 1.0).is_nan());
}
