//! A world's rays and area queries beside parry2d's `Bvh`, among 100,000 shapes. It prints median times in
//! nanoseconds. Both sides test the shapes themselves, and their answers are checked against each other.

use nearmiss::*;
use nearmiss_peers::timing::{print_row, race};
use nearmiss_peers::{Maker, Piece, scenery, theirs, vector};
use parry2d::partitioning::{Bvh, BvhBuildStrategy};
use parry2d::query::{Ray, RayIntersection, intersection_test};

const SHAPES: usize = 100_000;

/// Makes an area at a place.
type Area = fn(Vec2) -> Shape;

struct Parry {
    shapes: Vec<Piece>,
    tree: Bvh,
}

impl Parry {
    fn cast_ray(&self, ray: &Ray) -> Option<(u32, RayIntersection)> {
        self.tree.find_best(
            1.0,
            |node, limit| node.cast_ray(ray, limit),
            |index, limit| {
                let (pose, shape) = &self.shapes[index as usize];
                shape.cast_ray_and_get_normal(pose, ray, limit, true)
            },
        )
    }

    fn overlapping(&self, (pose, area): &Piece) -> Vec<u32> {
        let meets = |&index: &u32| {
            let other = &self.shapes[index as usize];
            intersection_test(pose, &**area, &other.0, &*other.1)
                .is_ok_and(|test| test.intersecting)
        };
        self.tree
            .intersect_aabb(&area.compute_aabb(pose))
            .filter(meets)
            .collect()
    }
}

fn main() {
    let (field, reach) = (scenery::field(SHAPES), scenery::reach(SHAPES));
    let mut world = World::default();
    for shape in &field {
        world.insert(shape, Layers::ALL);
    }
    let shapes: Vec<Piece> = field.iter().map(theirs).collect();
    let boxes = shapes.iter().map(|(pose, shape)| shape.compute_aabb(pose));
    let tree = Bvh::from_iter(BvhBuildStrategy::Binned, boxes.enumerate());
    let parry = Parry { shapes, tree };

    println!("query,nearmiss,parry,ratio");
    for length in [50, 1000] {
        let make = |maker: &mut Maker| {
            let (start, arrow) = (
                maker.vector(reach),
                maker.vector(9).normalize() * length as f32,
            );
            (
                Segment::new(start, start + arrow),
                Ray::new(vector(start), vector(arrow)),
            )
        };
        let (ours, theirs) = (
            |ray: &Segment| world.cast_ray(*ray, Layers::ALL),
            |ray: &Ray| parry.cast_ray(ray),
        );
        check(make, |(one, other)| match (ours(one), theirs(other)) {
            (Some((_, one)), Some((_, other))) => (one.time - other.time_of_impact).abs() < 0.001,
            (one, other) => one.is_none() && other.is_none(),
        });
        print_row(&format!("ray of {length}"), race(41, make, ours, theirs));
    }
    let areas: [(&str, Area); 3] = [
        ("box of 16", |place| {
            Rect::from_center(place, Vec2::splat(16.0)).into()
        }),
        ("circle of 100", |place| Circle::new(place, 50.0).into()),
        ("box of 640", |place| {
            Rect::from_center(place, Vec2::new(640.0, 480.0)).into()
        }),
    ];
    for (name, area) in areas {
        let make = |maker: &mut Maker| {
            let area = area(maker.vector(reach));
            (area.clone(), theirs(&area))
        };
        let (ours, theirs) = (
            |area: &Shape| world.overlapping(area, Layers::ALL),
            |area: &Piece| parry.overlapping(area),
        );
        check(make, |(one, other)| ours(one).len() == theirs(other).len());
        print_row(name, race(21, make, ours, theirs));
    }
}

/// Rounding may part them on a few cases that only just touch.
fn check<Case>(make: impl Fn(&mut Maker) -> Case, agree: impl Fn(&Case) -> bool) {
    let mut maker = Maker::new(2, false);
    let differences = (0..1000).filter(|_| !agree(&make(&mut maker))).count();
    assert!(differences < 10, "{differences} answers of 1,000 differ");
}
