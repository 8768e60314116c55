//! # The finish line
//!
//! In a racing game, the `finish` is a segment between two posts, which are never on the same spot.
//! Walk from its start to its end. A car on your left is *before* the line. A car on your right, or
//! exactly in line, is *past* it.
//!
//! A car is a point, and `step` goes from where it was one frame ago to where it is now. Return the
//! number of laps that it gains:
//!
//! - 1 if it goes from before the line to past it, between the posts. Clipping a post counts.
//! - -1 if it does the same backwards, so that nobody can win by driving to and fro.
//! - 0 for anything else.
//!
//! The function below went out in the game, and players have sent in two complaints:
//!
//! - "My rival swerved across the grass, just outside the post, and still got the lap."
//! - "I ran out of fuel exactly on the line. A second later, I had done sixty laps."
//!
//! Find both bugs, and mend them. You can call anything in `nearmiss`.

use nearmiss::{Segment, Vec2};

pub fn laps_gained(step: Segment, finish: Segment) -> i32 {
    if !nearmiss::rects_intersect(step.bounds(), finish.bounds()) {
        return 0;
    }
    let (was, now) = (side(finish, step.start()), side(finish, step.end()));
    if was <= 0.0 && now >= 0.0 {
        1
    } else if was >= 0.0 && now < 0.0 {
        -1
    } else {
        0
    }
}

/// Over 0 on the right of `line`, under 0 on its left, and 0 in line with it.
fn side(line: Segment, point: Vec2) -> f32 {
    line.arrow().perp_dot(point - line.start())
}
