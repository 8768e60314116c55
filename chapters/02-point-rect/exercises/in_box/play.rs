//! The chapter's demo, on the learner's function.

#[allow(unused)]
#[path = "../in_box.rs"]
mod answer;

use nearmiss::point_in_rect;
use nearmiss_play::compare;
use point_rect::PointRect;

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut PointRect| {
        demo.practise(|point, area| {
            let expected = point_in_rect(point, area);
            compare((point, area), || answer::in_box(point, area), expected)
        });
    })
}
