//! Mistakes to switch on and watch. Three of them are a step left out, which `game.rs` skips.

use nearmiss::rects_overlap;
use nearmiss_runtime::Pitfall;

use crate::body::Body;
use crate::ground::Ground;

pub const BY_SPEED: Pitfall = Pitfall::new(
    "by-speed",
    "lands on any plank that it overlaps while falling",
);
pub const NO_SNAP: Pitfall = Pitfall::new("no-snap", "hops down a slope");
pub const NO_PUSH: Pitfall = Pitfall::new("no-push", "lets a lift move into the robot");
pub const UNSPENT: Pitfall = Pitfall::new("unspent", "keeps its coyote time after a jump");
pub const ALL: &[Pitfall] = &[BY_SPEED, NO_SNAP, NO_PUSH, UNSPENT];

// ANCHOR: by_speed
pub fn land_by_speed(body: &mut Body, ground: &Ground) {
    for &plank in &ground.planks {
        // Wrong: the feet may never have been above it.
        if body.velocity.y > 0.0 && rects_overlap(body.rect(), plank) {
            body.feet.y = plank.top();
        }
    }
}
// ANCHOR_END: by_speed
