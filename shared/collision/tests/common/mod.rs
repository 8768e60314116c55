//! Shapes from whole numbers, and comparisons that allow for rounding.
#![allow(dead_code, reason = "each test file uses some of these")]

use nearmiss::*;

pub fn point(x: i32, y: i32) -> Vec2 {
    Vec2::new(x as f32, y as f32)
}

pub fn rect(x: i32, y: i32, w: i32, h: i32) -> Rect {
    Rect::new(x as f32, y as f32, w as f32, h as f32)
}

pub fn circle(x: i32, y: i32, radius: i32) -> Circle {
    Circle::new(point(x, y), radius as f32)
}

#[track_caller]
pub fn assert_near(found: Vec2, expected: Vec2) {
    assert!(
        found.abs_diff_eq(expected, 1e-5),
        "{found} is not {expected}"
    );
}

#[track_caller]
pub fn assert_contact(contact: Option<Contact>, normal: Vec2, depth: f32) {
    let contact = contact.expect("a contact");
    assert_near(contact.normal, normal);
    assert!((contact.depth - depth).abs() < 1e-5, "{contact:?}");
}
