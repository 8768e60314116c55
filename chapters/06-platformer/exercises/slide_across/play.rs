//! The chapter's demo, on the learner's function.

#[allow(unused)]
#[path = "../slide_across.rs"]
mod answer;

use nearmiss::Rect;
use nearmiss_play::compare;
use platformer::Platformer;

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut Platformer| {
        demo.practise(|body, step, tiles| {
            let (case, expected) = ((body, step, tiles.clone()), reference(body, step, &tiles));
            compare(case, || answer::slide_across(body, step, tiles), expected)
        });
    })
}

/// The body travels as far as the narrowest gap, or the whole step.
fn reference(body: Rect, step: f32, tiles: &[Rect]) -> f32 {
    let gap = |tile: &Rect| (tile.left() - body.right()).max(body.left() - tile.right());
    body.left()
        + tiles
            .iter()
            .map(gap)
            .fold(step.abs(), f32::min)
            .copysign(step)
}
