//! The chapter's demo, on the learner's function.

#[allow(unused)]
#[path = "../nearest_on_rail.rs"]
mod answer;

use nearmiss_play::compare;
use rays::Rays;

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut Rays| {
        demo.practise(|rail, thief| {
            compare(
                (rail, thief),
                || answer::nearest_on_rail(rail, thief),
                rail.closest_point(thief),
            )
        });
    })
}
