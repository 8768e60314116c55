//! The chapter's demo, on the learner's function.

#[allow(unused)]
#[path = "../balls_overlap.rs"]
mod answer;

use circles::Circles;
use nearmiss::circles_overlap;
use nearmiss_play::compare;

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut Circles| {
        demo.practise(|a, b| {
            compare(
                (a, b),
                || answer::balls_overlap(a, b),
                circles_overlap(a, b),
            )
        });
    })
}
