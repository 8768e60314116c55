//! The chapter's demo, on the learner's function.

#[allow(unused)]
#[path = "../in_sail.rs"]
mod answer;

use nearmiss_play::compare;
use polygons::Polygons;

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut Polygons| {
        demo.practise(|p, a, b, c| {
            let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp_dot(p - from));
            compare(
                (p, a, b, c),
                || answer::in_sail(p, a, b, c),
                sides.iter().all(|&side| side * sides[0] > 0.0),
            )
        });
    })
}
