//! Worlds to move through and to search: a field of mixed shapes, and a crowd that wanders in it.

use nearmiss::{Capsule, Circle, Rect, Shape, Vec2};

use crate::Maker;

/// The shapes are this far apart, on average.
const SPACING: f32 = 50.0;

/// A mover holds its wish for this many frames.
const PATIENCE: usize = 40;

/// How far a field of `count` shapes reaches each way from the origin.
pub fn reach(count: usize) -> i32 {
    ((count as f32).sqrt() * SPACING / 2.0) as i32
}

/// Segments, boxes, circles, capsules and convex polygons in equal numbers, of up to 40 pixels, at random.
pub fn field(count: usize) -> Vec<Shape> {
    let mut maker = Maker::new(1, false);
    let shape = |index: usize| {
        let (place, size) = (maker.vector(reach(count)), maker.vector(10) + 20.0);
        let (arm, angle) = (maker.vector(14), maker.vector(3).x);
        match index % 5 {
            0 => nearmiss::Segment::new(place - arm, place + arm).into(),
            1 => Rect::from_center(place, size).into(),
            2 => Circle::new(place, size.x / 2.0).into(),
            3 => Capsule::new(place - arm, place + arm, size.x / 5.0).into(),
            _ => {
                let small = maker.convex().ours;
                let corners = small
                    .corners()
                    .iter()
                    .map(|&corner| (corner - small.bounds().center()) * 4.0);
                let large = nearmiss::ConvexPolygon::hull(corners).expect("a polygon, enlarged");
                large.placed(angle, place).into()
            }
        }
    };
    (0..count).map(shape).collect()
}

/// Boxes, circles and capsules in equal numbers, each 14 pixels high, at the first places that are free.
pub fn crowd(count: usize, reach: i32, is_free: impl Fn(&Shape) -> bool) -> Vec<Shape> {
    let mut maker = Maker::new(2, false);
    let mover = |index: usize| loop {
        let place = maker.vector(reach);
        let shape: Shape = match index % 3 {
            0 => Rect::from_center(place, Vec2::new(12.0, 14.0)).into(),
            1 => Circle::new(place, 7.0).into(),
            _ => Capsule::new(place - Vec2::Y * 2.0, place + Vec2::Y * 2.0, 5.0).into(),
        };
        if is_free(&shape) {
            break shape;
        }
    };
    (0..count).map(mover).collect()
}

/// Each mover's motion in each frame: up to 3 pixels on each axis, which it holds for a while.
pub fn wishes(count: usize, frames: usize) -> Vec<Vec<Vec2>> {
    let mut maker = Maker::new(3, false);
    let mut now: Vec<Vec2> = (0..count).map(|_| maker.vector(3)).collect();
    let frame = |frame: usize| {
        now.iter_mut()
            .skip(frame % PATIENCE)
            .step_by(PATIENCE)
            .for_each(|wish| *wish = maker.vector(3));
        now.clone()
    };
    (0..frames).map(frame).collect()
}
