//! The chapter's demo, on the learner's function.

#[allow(unused)]
#[path = "../bird_hitbox.rs"]
mod answer;

use flappy::Flappy;
use nearmiss::Rect;
use nearmiss_play::compare;

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut Flappy| {
        demo.practise(|center, size, inset| {
            let yours = || answer::bird_hitbox(center, size, inset);
            let expected = Rect::from_center(center, size - 2.0 * inset);
            compare((center, size, inset), yours, expected)
        });
    })
}
