//! # Up the scaffold
//!
//! A building site is made of one-way `planks`, listed in any order. The `body` has moved across, and
//! now wants to move by `step`, which is positive for down. Return the `y` of its feet after that.
//!
//! - A plank is a floor if it shares columns with the body, and the feet start at or above its top.
//! - The feet stop on the first floor that the step reaches.
//! - If the body `was_grounded`, its feet reach `SNAP` further than the step, so that it can walk down
//!   stairs. Exactly that far is allowed.
//! - If it reaches no floor, it takes just the step. So does a body that is going up.
//!
//! The function below went out in the game, and players have sent in two complaints:
//!
//! - "Just before I land from a jump, something yanks me down on to the plank."
//! - "My jump only got my knees up to a plank, and then I was standing on it."
//!
//! Find both bugs, and mend them.
//!
//! You may not use the library's `World`, which would do the work for you.

use nearmiss::Rect;

/// In pixels.
const SNAP: f32 = 2.0;

pub fn on_scaffold(body: Rect, step: f32, was_grounded: bool, planks: Vec<Rect>) -> f32 {
    let feet = body.bottom();
    if step < 0.0 {
        return feet + step;
    }
    let mut floor = f32::INFINITY;
    for plank in planks {
        let share_columns = body.left() < plank.right() && plank.left() < body.right();
        if share_columns && body.top() <= plank.top() {
            floor = floor.min(plank.top());
        }
    }
    let reach = step + SNAP;
    if floor - feet <= reach {
        floor
    } else {
        feet + step
    }
}
