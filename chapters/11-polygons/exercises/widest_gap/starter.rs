//! # The daredevil bonus
//!
//! A space game gives a bonus for flying close to a rock. The `ship` and the `rock` are convex. Each is
//! a list of its corners, which can go either way round, and no corner is listed twice.
//!
//! Take each axis that is square on to an edge of either shape, and measure the gap between their
//! shadows. Return the widest of those gaps. If the shapes touch or overlap there is none, so return 0.
//!
//! The function below went out in the game, and players have sent in two complaints:
//!
//! - "I stopped with my nose just short of a rock's flat side. The game said that the gap was 0."
//! - "It measures a rock off my lower right side properly. Off my upper left, I just get 0."
//!
//! Find both bugs, and mend them. `(index + 1) % len` is the next place in a list, or 0 after the last.
//!
//! You may not call the library's `distance` or `closest_points`, which measure a gap for you.

use nearmiss::Vec2;

pub fn widest_gap(ship: Vec<Vec2>, rock: Vec<Vec2>) -> f32 {
    let mut widest: f32 = 0.0;
    for axis in axes(&ship) {
        let (ship_start, ship_end) = shadow(&ship, axis);
        let (rock_start, rock_end) = shadow(&rock, axis);
        widest = widest.max(rock_start - ship_end).max(ship_start - rock_end);
    }
    widest
}

/// An arrow of length 1 for each edge, square on to it.
fn axes(corners: &[Vec2]) -> Vec<Vec2> {
    let mut found = Vec::new();
    for index in 0..corners.len() {
        let edge = corners[(index + 1) % corners.len()] - corners[index];
        found.push(-edge.perp().normalize());
    }
    found
}

/// Where a shape's shadow starts and ends, along `axis`.
fn shadow(corners: &[Vec2], axis: Vec2) -> (f32, f32) {
    let mut start = f32::INFINITY;
    let mut end: f32 = 0.0;
    for corner in corners {
        start = start.min(corner.dot(axis));
        end = end.max(corner.dot(axis));
    }
    (start, end)
}
