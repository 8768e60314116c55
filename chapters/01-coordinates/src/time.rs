//! Three ways to run a game on a screen that may be quick or slow, for the book's page on time.

use nearmiss_runtime::view::prelude::*;

const RATES: &[Name] = &Name::all(["20", "30", "60", "90", "120", "144"]);
pub const RATE: Control = Control::steps(
    "rate",
    "The screen's frames a second",
    RATES,
    Name::new("60"),
)
.labelled("frames/s");

/// In pixels a step.
const VELOCITY: Vec2 = vec2(2.0, -10.0);
/// Added to the velocity in each step.
const GRAVITY: f32 = 0.5;

/// A robot that has just jumped to the right, from (0, 0).
#[derive(Clone, Copy)]
pub struct Game {
    position: Vec2,
    velocity: Vec2,
    /// In steps: time that has passed, but has not been played yet.
    owed: f32,
}

// ANCHOR: advance
/// Moves the game on by some `steps`. One step is a sixtieth of a second.
fn advance(game: &mut Game, steps: f32) {
    game.position += game.velocity * steps;
    game.velocity.y += GRAVITY * steps;
}
// ANCHOR_END: advance

/// What a game does each time that the screen wants a frame, so many seconds after the last.
pub type Method = fn(&mut Game, f32);

// ANCHOR: by_the_frame
pub fn by_the_frame(game: &mut Game, _seconds: f32) {
    advance(game, 1.0);
}
// ANCHOR_END: by_the_frame

// ANCHOR: by_delta_time
pub fn by_delta_time(game: &mut Game, seconds: f32) {
    advance(game, seconds * 60.0);
}
// ANCHOR_END: by_delta_time

// ANCHOR: by_fixed_steps
pub fn by_fixed_steps(game: &mut Game, seconds: f32) {
    game.owed += seconds * 60.0;
    while game.owed >= 1.0 {
        advance(game, 1.0);
        game.owed -= 1.0;
    }
}
// ANCHOR_END: by_fixed_steps

/// Where the robot is in each frame of its first second, on a screen with `rate` frames a second.
pub fn first_second(method: Method, rate: i32) -> Vec<Vec2> {
    // Half a step in hand keeps rounding from losing a whole one.
    let mut game = Game {
        position: Vec2::ZERO,
        velocity: VELOCITY,
        owed: 0.5,
    };
    let frame = |_| {
        method(&mut game, 1.0 / rate as f32);
        game.position
    };
    (0..rate).map(frame).collect()
}
