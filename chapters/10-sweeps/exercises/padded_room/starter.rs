//! # The padded room
//!
//! A square-cornered `ball` flies about among padded `walls`, which have a restitution of 0.5.
//! Return where its centre is after one frame.
//!
//! - If nothing is in its way, it moves by `velocity`.
//! - It bounces off the first wall that it meets, however thin that is. Then it spends the rest of
//!   the frame at its new velocity, and may bounce again.
//! - It never starts inside a wall, and never needs as many as 8 bounces.
//!
//! The function below went out in the game, and players have sent in two complaints:
//!
//! - "Gentle shots bounce. My best shot went straight through the wall."
//! - "One bounce is fine. But when it bounces twice in a frame, it goes too far."
//!
//! Find both bugs, and mend them. `continue` skips to the next turn of a loop.

use nearmiss::{Hit, Rect, Vec2, bounce, rects_overlap, rects_sweep};

pub fn padded_room(mut ball: Rect, mut velocity: Vec2, walls: Vec<Rect>) -> Vec2 {
    // The share of the frame that is left.
    let mut rest = 1.0;
    for _ in 0..8 {
        let motion = velocity * rest;
        let Some(hit) = first_hit(ball, motion, &walls) else {
            return ball.center() + motion;
        };
        ball = ball.moved(motion * hit.time);
        velocity = bounce(velocity, hit.normal, 0.5);
        rest = 1.0 - hit.time;
    }
    ball.center()
}

fn first_hit(ball: Rect, motion: Vec2, walls: &[Rect]) -> Option<Hit> {
    let mut first = None;
    let mut least = f32::INFINITY;
    for &wall in walls {
        // Most walls are nowhere near.
        if !rects_overlap(ball.moved(motion), wall) {
            continue;
        }
        let Some(hit) = rects_sweep(ball, motion, wall) else {
            continue;
        };
        if hit.time < least {
            (first, least) = (Some(hit), hit.time);
        }
    }
    first
}
