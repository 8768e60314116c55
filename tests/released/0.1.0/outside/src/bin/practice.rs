//! Chapter 8's demo, on a bounce that does nothing.

use contacts::Contacts;
use nearmiss::bounce;
use nearmiss_play::compare;

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut Contacts| {
        demo.practise(|velocity, normal, restitution| {
            let expected = bounce(velocity, normal, restitution);
            compare((velocity, normal, restitution), || velocity, expected)
        });
    })
}
