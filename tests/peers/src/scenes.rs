//! Boxes, most of 8 to 12 pixels, each of which goes to and fro within its own part of the world.

use nearmiss::{Rect, Vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// The names that [`Scene::new`] knows.
pub const SCENES: [&str; 8] = [
    "uniform",
    "clustered",
    "mixed",
    "thin",
    "stray",
    "row",
    "column",
    "two-sets",
];
/// Two boxes of 10 overlap if one's corner is in a square of 20. So this is one overlap for each box.
const AREA_PER_BOX: f32 = 400.0;
const CLUSTERS: usize = 16;

/// All the boxes, or else two sets to test against each other.
pub type Lists<'a> = (&'a [Rect], Option<&'a [Rect]>);

struct Mover {
    position: Vec2,
    velocity: Vec2,
    size: Vec2,
    home: Rect,
}

/// Boxes on the move.
pub struct Scene {
    movers: Vec<Mover>,
    boxes: Vec<Rect>,
    /// How many are in the first set.
    count: usize,
}

impl Scene {
    /// With `count` boxes, or that many in each set.
    pub fn new(name: &str, count: usize) -> Self {
        let mut rng = Pcg32::seed_from_u64(1);
        let mut between = |low: f32, high: f32| {
            Vec2::new(rng.random_range(low..high), rng.random_range(low..high))
        };
        let (side, length) = ((count as f32 * AREA_PER_BOX).sqrt(), count as f32 * 20.0);
        // Each cluster is four times as crowded as the uniform scene, in a world ten times as wide.
        let clusters = [0; CLUSTERS]
            .map(|_| Rect::from_center(between(0.0, 10.0 * side), Vec2::splat(side / 8.0)));
        let mover = |index: usize| {
            let home = match name {
                "clustered" => clusters[index % CLUSTERS],
                "stray" if index == 0 => Rect::new(1e6, 1e6, 100.0, 100.0),
                "row" => Rect::new(0.0, 0.0, length, 0.0),
                "column" => Rect::new(0.0, 0.0, 0.0, length),
                _ => Rect::new(0.0, 0.0, side, side),
            };
            let scale = match name {
                "mixed" if index % 100 == 99 => Vec2::splat(50.0),
                "thin" if index.is_multiple_of(2) => Vec2::new(20.0, 0.2),
                "thin" => Vec2::new(0.2, 20.0),
                _ => Vec2::ONE,
            };
            Mover {
                position: home.top_left() + between(0.0, 1.0) * home.size(),
                velocity: between(-2.0, 2.0),
                size: between(8.0, 12.0) * scale,
                home,
            }
        };
        let sets = if name == "two-sets" { 2 } else { 1 };
        let mut scene = Self {
            movers: (0..sets * count).map(mover).collect(),
            boxes: Vec::new(),
            count,
        };
        scene.step();
        scene
    }

    /// Moves them by a frame.
    pub fn step(&mut self) {
        self.boxes.clear();
        for mover in &mut self.movers {
            let wanted = mover.position + mover.velocity;
            mover.position = mover.home.closest_point(wanted);
            mover.velocity = Vec2::select(
                mover.position.cmpeq(wanted),
                mover.velocity,
                -mover.velocity,
            );
            self.boxes
                .push(Rect::from_center(mover.position, mover.size));
        }
    }

    /// Where they are now.
    pub fn lists(&self) -> Lists<'_> {
        let (first, second) = self.boxes.split_at(self.count);
        (first, Some(second).filter(|second| !second.is_empty()))
    }
}
