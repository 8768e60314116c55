//! The functions that the game is handed. A pitfall or a learner swaps one for another.

use std::panic::RefUnwindSafe;

use nearmiss::Rect;
use nearmiss_robot::mover::Solids;

use crate::body::Body;
use crate::enemy::Enemy;
use crate::fights::{Meeting, meet_all};
use crate::player::Player;
use crate::stage::Stage;

/// Unlike a plain `fn`, this can have a learner's function inside it.
type Move = &'static (dyn Fn(&mut Body, &Stage) + Sync + RefUnwindSafe);

#[derive(Clone, Copy)]
pub struct Rules {
    pub move_player: Move,
    pub meet_all: fn(&Player, &mut Vec<Enemy>) -> Vec<Meeting>,
}

pub const RIGHT: Rules = Rules {
    move_player: &Body::move_through,
    meet_all,
};

/// A whole move, from a learner's move across. That takes a box, its step and the tiles in its way,
/// and gives its new left edge.
pub fn move_with(slide: fn(Rect, f32, Vec<Rect>) -> f32) -> Move {
    Box::leak(Box::new(move |body: &mut Body, stage: &Stage| {
        body.begin_move();
        body.position.x += body.step.x;
        let tiles = stage.solids_between(body.before, body.rect());
        if !tiles.is_empty() {
            body.velocity.x = 0.0;
        }
        // Whatever the answer is, even NaN, the body stays within the stage's ends.
        let x = slide(body.before, body.step.x, tiles);
        body.position.x = x.max(0.0).min(stage.bounds().right() - body.size.x);
        body.move_up_or_down(stage);
    }))
}
