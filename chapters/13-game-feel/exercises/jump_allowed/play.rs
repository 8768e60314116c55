//! The chapter's demo, on the learner's function.

#[allow(unused)]
#[path = "../jump_allowed.rs"]
mod answer;

use game_feel::GameFeel;
use nearmiss_play::compare;

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut GameFeel| {
        demo.practise(|since_ground, since_press| {
            compare(
                (since_ground, since_press),
                || answer::jump_allowed(since_ground, since_press),
                since_ground.max(since_press) <= 6,
            )
        });
    })
}
