//! The chapter's demo, on the learner's function.

#[allow(unused)]
#[path = "../grow_wall.rs"]
mod answer;

use nearmiss::Rect;
use nearmiss_play::compare;
use sweeps::Sweeps;

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut Sweeps| {
        demo.practise(|wall, size| {
            compare(
                (wall, size),
                || answer::grow_wall(wall, size),
                Rect::from_center(wall.center(), wall.size() + size),
            )
        });
    })
}
