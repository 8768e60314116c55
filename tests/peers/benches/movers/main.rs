//! `move_and_slide` beside Rapier's `KinematicCharacterController`. It prints the median nanoseconds for a move
//! with 1,000 movers, and then what goes wrong in the soak rooms. `-- quick` leaves those out.

mod rapier;
mod soak;

use nearmiss::*;
use nearmiss_peers::timing::{median, time};
use nearmiss_peers::{Maker, Piece, scenery, theirs, vector};
use parry2d::math::{IVector, Pose};
use parry2d::shape::SharedShape;

use rapier::Rapier;

const MOVERS: usize = 1000;
const SHAPES: usize = 10_000;
const FRAMES: usize = 300;
const WALLS: Layers = Layers::bit(0);

/// The map is this many tiles each way.
const SIDE: u32 = 250;
const TILE: f32 = 16.0;

fn main() {
    println!("scene,nearmiss,rapier,ratio,share of moves that hit,distance gone against rapier's");
    let (field, mut world) = (scenery::field(SHAPES), World::default());
    for shape in &field {
        world.insert(shape, WALLS);
    }
    race(
        "shapes",
        world,
        field.iter().map(theirs).collect(),
        scenery::reach(SHAPES),
        false,
    );

    let map = ledges();
    let tiles = || map.solid_tiles(map.bounds());
    let cells: Vec<IVector> = tiles()
        .map(|((column, row), _)| IVector::new(column as _, row as _))
        .collect();
    let voxels = (
        Pose::from_translation(vector(map.bounds().top_left())),
        SharedShape::voxels(vector(Vec2::splat(TILE)), &cells),
    );
    let boxes: Vec<Piece> = tiles().map(|(_, tile)| theirs(&tile.into())).collect();
    let mut world = World::default();
    world.insert_tiles(map.clone(), WALLS);
    for (view, is_platformer) in [("from above", false), ("walking", true)] {
        for (form, walls) in [("boxes", boxes.clone()), ("voxels", vec![voxels.clone()])] {
            race(
                &format!("tiles {view} as {form}"),
                world.clone(),
                walls,
                map.bounds().right() as i32 - 32,
                is_platformer,
            );
        }
    }
    if std::env::args().all(|word| word != "quick") {
        println!();
        soak::run();
    }
}

/// A walled map round the origin, with a broken ledge on every fourth row and a few blocks on those.
fn ledges() -> TileMap {
    let mut maker = Maker::new(4, false);
    let dice: Vec<f32> = (0..SIDE * SIDE).map(|_| maker.vector(1).x.abs()).collect();
    let is_solid = |column: u32, row: u32| {
        let is_border = column.min(row) == 0 || column.max(row) == SIDE - 1;
        is_border || dice[(row * SIDE + column) as usize] < [0.8, 0.0, 0.0, 0.1][row as usize % 4]
    };
    TileMap::from_fn(SIDE, SIDE, Vec2::splat(TILE), is_solid)
        .moved(Vec2::splat(SIDE as f32 * TILE / -2.0))
}

/// They take turns in every frame. In a platformer each mover always falls by 2 pixels, if it can.
fn race(name: &str, mut world: World, walls: Vec<Piece>, reach: i32, is_platformer: bool) {
    let has_room = |mover: &Shape| {
        world
            .overlapping(&mover.bounds().grown(1.0).into(), WALLS)
            .is_empty()
    };
    let crowd = scenery::crowd(MOVERS, reach, has_room);
    let mut rapier = Rapier::new(walls, &crowd, is_platformer);
    let ids: Vec<Id> = crowd
        .into_iter()
        .map(|mover| world.insert(mover, !WALLS))
        .collect();
    for &id in &ids {
        world.set_walker(id, is_platformer.then(Walker::default));
    }
    let (mut times, mut gone, mut hits) = ([Vec::new(), Vec::new()], [0.0; 2], 0);
    for wishes in scenery::wishes(MOVERS, FRAMES) {
        let wishes = wishes.into_iter().map(|wish| {
            if is_platformer {
                wish.with_y(2.0)
            } else {
                wish
            }
        });
        let moves: Vec<(usize, Vec2)> = wishes.enumerate().collect();
        times[0].push(time(&moves, |&(index, wish)| {
            let moved = world.move_and_slide(ids[index], wish, WALLS);
            gone[0] += moved.offset.length();
            hits += u32::from(!moved.bumps.is_empty());
        }));
        times[1].push(time(&moves, |&(index, wish)| {
            gone[1] += rapier.go(index, wish).length()
        }));
    }
    let ([ours, theirs], hits) = (
        times.map(median),
        f64::from(hits) / (MOVERS * FRAMES) as f64,
    );
    println!(
        "{name},{ours:.0},{theirs:.0},{:.2},{hits:.2},{:.2}",
        ours / theirs,
        gone[0] / gone[1]
    );
}
