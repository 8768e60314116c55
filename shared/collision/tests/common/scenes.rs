//! Two shapes of any kind and a motion, somewhere within 10,000 of the origin.

use nearmiss::*;
use proptest::prelude::*;

/// The six kinds of shape, with convex and dented polygons counted apart.
pub const KINDS: usize = 7;

#[derive(Clone, Debug)]
pub struct Scene {
    pub a: Shape,
    pub motion: Vec2,
    pub b: Shape,
}

/// The shape of this kind that `numbers`, each from -1 to 1, describe. `tidy` is applied to each length.
pub fn shape(kind: usize, numbers: [f32; 8], place: Vec2, tidy: impl Fn(f32) -> f32) -> Shape {
    let point = |n: usize| place + Vec2::new(tidy(numbers[n]), tidy(numbers[n + 1]));
    let size = |n: usize| tidy(numbers[n].abs() * 0.8 + 0.2);
    let circle = Circle::new(point(0), size(2)).into();
    match kind {
        0 => point(0).into(),
        1 => Segment::new(point(0), point(2)).into(),
        2 => Rect::from_center(point(0), Vec2::new(size(2), size(3)) * 2.0).into(),
        3 => circle,
        4 => Capsule::new(point(0), point(2), size(4)).into(),
        5 => ConvexPolygon::hull([0, 2, 4, 6].map(point)).map_or(circle, Shape::from),
        _ => {
            let ways = [
                (1, 0),
                (1, 1),
                (0, 1),
                (-1, 1),
                (-1, 0),
                (-1, -1),
                (0, -1),
                (1, -1),
            ];
            let corners = (0..8).map(|n| place + super::point(ways[n].0, ways[n].1) * size(n));
            Polygon::new(corners.collect()).map_or(circle, Shape::from)
        }
    }
}

/// A third of them are all whole numbers, and half are near the origin.
pub fn scenes() -> impl Strategy<Value = Scene> {
    let numbers = || prop::array::uniform8(-1.0_f32..1.0);
    let scales = prop::sample::select(vec![4.0, 20.0, 300.0]);
    let fars = prop::sample::select(vec![0.0, 0.0, 500.0, 7500.0]);
    let kinds = (0..KINDS, 0..KINDS);
    ([numbers(), numbers(), numbers()], kinds, scales, fars, 0..3).prop_map(
        |([a, b, more], kinds, scale, far, grid)| {
            let round = |number: f32| if grid == 0 { number.round() } else { number };
            let tidy = |number: f32| round(number * scale);
            let place = Vec2::new(round(more[0] * far), round(more[1] * far));
            let apart = Vec2::new(tidy(more[2] * 2.0), tidy(more[3] * 2.0));
            Scene {
                a: shape(kinds.0, a, place + apart, tidy),
                motion: Vec2::new(tidy(more[4] * 2.0), tidy(more[5] * 2.0)) - apart,
                b: shape(kinds.1, b, place, tidy),
            }
        },
    )
}

pub fn is_convex(shape: &Shape) -> bool {
    !matches!(shape, Shape::Polygon(polygon) if polygon.convex_parts().len() > 1)
}

pub fn is_thin(shape: &Shape) -> bool {
    matches!(shape, Shape::Point(_) | Shape::Segment(_))
}
