//! # Turbo bird
//!
//! In the sequel, the pipes stand still and the bird flies to the right, sometimes very fast. It
//! has just moved by `speed`, and `bird` is where it is now. Return the points that it scored on
//! this frame.
//!
//! A pipe is behind the bird once the bird's left edge has reached the pipe's right edge. Being
//! exactly level counts. Each pipe gives one point, on the frame when it gets behind.
//!
//! `pipes` is a `Vec`, which is a list. It holds the upper pipe of each pair, in any order.
//!
//! The function below went out in the game, and players have sent in two complaints:
//!
//! - "Now and then a pipe gives me a point, and then another on the very next frame."
//! - "With the turbo on, I shot past three pipes at once and got one point."
//!
//! Find both bugs, and mend them.

use nearmiss::Rect;

pub fn points_scored(bird: Rect, speed: f32, pipes: Vec<Rect>) -> u32 {
    let now = bird.left();
    let before = now - speed;
    let mut points = 0;
    for pipe in pipes {
        if before <= pipe.right() && pipe.right() <= now {
            points = 1;
        }
    }
    points
}
