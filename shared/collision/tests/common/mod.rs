//! Shapes from whole numbers, and comparisons that allow for rounding.
#![allow(dead_code, reason = "each test file uses some of these")]

pub mod scenes;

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

pub fn segment([ax, ay, bx, by]: [i32; 4]) -> Segment {
    Segment::new(point(ax, ay), point(bx, by))
}

pub fn capsule([ax, ay, bx, by]: [i32; 4], radius: i32) -> Shape {
    Shape::Capsule(Capsule::new(point(ax, ay), point(bx, by), radius as f32))
}

/// Whether they intersect, which must be the same in both orders.
#[track_caller]
pub fn meet(a: Shape, b: Shape) -> bool {
    assert_eq!(intersects(&a, &b), intersects(&b, &a));
    intersects(&a, &b)
}

#[track_caller]
pub fn assert_hit(hit: Option<Hit>, time: f32, normal: Vec2) {
    let hit = hit.expect("a hit");
    assert_near(hit.normal, normal);
    assert!((hit.time - time).abs() < 1e-6, "{hit:?}");
}

pub fn polygon(corners: &[(i32, i32)]) -> Polygon {
    Polygon::new(corners.iter().map(|&(x, y)| point(x, y)).collect()).expect("a polygon")
}

/// How deep they overlap, or 0.
pub fn depth(a: &Shape, b: &Shape) -> f32 {
    contact(a, b).map_or(0.0, |contact| contact.depth)
}

/// A world of `walls` and a `mover`, all on every layer.
pub fn world_with(walls: impl IntoIterator<Item = Shape>, mover: impl Into<Shape>) -> (World, Id) {
    let mut world = World::default();
    for wall in walls {
        world.insert(wall, Layers::ALL);
    }
    let mover = world.insert(mover, Layers::ALL);
    (world, mover)
}

/// A shape of each kind that has some area. Each is 16 high, and stands on (0, 0).
pub fn figures() -> [Shape; 5] {
    [
        rect(-8, -16, 16, 16).into(),
        circle(0, -8, 8).into(),
        capsule([0, -12, 0, -4], 4),
        polygon(&[(0, -16), (8, -8), (0, 0), (-8, -8)]).into(),
        polygon(&[(0, -16), (8, 0), (0, -5), (-8, 0)]).into(),
    ]
}

/// Each of those, near the origin and far from it.
pub fn placed_figures() -> impl Iterator<Item = (Vec2, Shape)> {
    PLACES
        .into_iter()
        .flat_map(|place| figures().map(|figure| (place, figure)))
}

pub const PLACES: [Vec2; 2] = [Vec2::ZERO, Vec2::new(-9700.3, 9100.9)];
