//! The chapter's demo, on the learner's function.

#[allow(unused)]
#[path = "../rebound.rs"]
mod answer;

use contacts::Contacts;
use nearmiss::bounce;
use nearmiss_play::compare;

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut Contacts| {
        demo.practise(|velocity, normal, restitution| {
            compare(
                (velocity, normal, restitution),
                || answer::rebound(velocity, normal, restitution),
                bounce(velocity, normal, restitution),
            )
        });
    })
}
