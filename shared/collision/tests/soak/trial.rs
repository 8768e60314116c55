//! Drives a mover round a room at random, and counts what goes wrong. It judges by the tests of two shapes.

use nearmiss::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::rooms::Room;

/// In pixels a move.
const SPEEDS: [f32; 8] = [0.01, 0.3, 1.0, 2.0, 3.0, 7.0, 50.0, 5000.0];

/// Each wish is held for up to this many moves.
const LONGEST: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// Its middle ended outside the room.
    Escape,
    /// It ended more than 0.02 inside a wall.
    Sinking,
    /// It went under 5% of the way, though it had room to go on within 60° of its wish.
    Stall,
    /// It went backwards.
    Jitter,
}

/// `go` moves the shape from where it is, and gives where that ends. After an escape it is given `None`, and
/// must put the shape back. A stall needs `room_to_go` pixels of free way.
pub fn trial(
    room: &Room,
    start: &Shape,
    (moves, seed, room_to_go): (u32, u64, f32),
    mut go: impl FnMut(Option<Vec2>) -> Shape,
    mut report: impl FnMut(Fault, &Shape, Vec2),
) {
    let depth = |shape: &Shape| {
        let contacts = room.walls.iter().filter_map(|wall| contact(shape, wall));
        contacts.map(|contact| contact.depth).fold(0.0, f32::max)
    };
    let is_free = |shape: &Shape, way: Vec2| {
        // A point or a line could slip between two walls that touch.
        let shape = &match *shape {
            Shape::Point(point) => Circle::new(point, 0.009).into(),
            Shape::Segment(line) => Capsule::new(line.start(), line.end(), 0.009).into(),
            _ => shape.clone(),
        };
        let meets = |wall: &Shape| sweep(shape, way * room_to_go, wall).is_some();
        !room.walls.iter().any(meets) && depth(&shape.moved(way * room_to_go)) == 0.0
    };
    let mut rng = Pcg32::seed_from_u64(seed);
    let (mut shape, mut wish, mut held) = (start.clone(), Vec2::ZERO, 0);
    for _ in 0..moves {
        if held == 0 {
            let compass = Vec2::new(
                rng.random_range(-1..=1) as f32,
                rng.random_range(-1..=1) as f32,
            );
            let any_way = Vec2::from_angle(rng.random_range(0.0..std::f32::consts::TAU));
            wish = if rng.random() { compass } else { any_way }
                * SPEEDS[rng.random_range(0..SPEEDS.len())];
            held = rng.random_range(1..=LONGEST);
        }
        held -= 1;
        let before = std::mem::replace(&mut shape, go(Some(wish)));
        let gone = shape.bounds().center() - before.bounds().center();
        let turns = (-6..=6_i8).map(|turn| Vec2::from_angle(f32::from(turn * 10).to_radians()));
        let mut ways = turns.map(|turn| turn.rotate(wish.normalize_or_zero()));
        if !point_in_polygon(shape.bounds().center(), &room.inside) {
            report(Fault::Escape, &before, wish);
            shape = go(None);
        } else if depth(&shape) > 0.02 {
            report(Fault::Sinking, &before, wish);
        } else if gone.length() < 0.05 * wish.length().min(room_to_go)
            && ways.any(|way| is_free(&shape, way))
        {
            report(Fault::Stall, &before, wish);
        } else if gone.dot(wish.normalize_or_zero()) < -0.02 {
            report(Fault::Jitter, &before, wish);
        }
    }
}
