//! # Sumo
//!
//! In a sumo game, two balls try to push each other out of a round `arena`. A `ball` is in while
//! all of it is in the arena. It may touch the rim, but not cross it. Rice cakes make a ball grow,
//! so it can be of any size.
//!
//! The function below went out in the game, and players have sent in two complaints:
//!
//! - "I pushed him over the rim at the top right, and he was still in. Straight up, it works."
//! - "She ate until she was larger than the whole arena, and she was still in."
//!
//! Find both bugs, and mend them.

use nearmiss::Circle;

pub fn ball_in_arena(ball: Circle, arena: Circle) -> bool {
    let dx = ball.center().x - arena.center().x;
    let dy = ball.center().y - arena.center().y;
    // How far the ball can roll from the middle.
    let room = arena.radius() - ball.radius();
    dx * dx <= room * room && dy * dy <= room * room
}
