//! The chapter's demo, on the learner's function.

#[allow(unused)]
#[path = "../sprite_corner.rs"]
mod answer;

use coordinates::Coordinates;
use nearmiss::Rect;
use nearmiss_play::compare;

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut Coordinates| {
        demo.practise(|center, size| {
            let expected = Rect::from_center(center, size).top_left();
            compare(
                (center, size),
                || answer::sprite_corner(center, size),
                expected,
            )
        });
    })
}
