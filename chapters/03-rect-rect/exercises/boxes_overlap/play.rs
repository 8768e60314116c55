//! The chapter's demo, on the learner's function.

#[allow(unused)]
#[path = "../boxes_overlap.rs"]
mod answer;

use nearmiss::rects_overlap;
use nearmiss_play::compare;
use rect_rect::RectRect;

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut RectRect| {
        demo.practise(|a, b| compare((a, b), || answer::boxes_overlap(a, b), rects_overlap(a, b)));
    })
}
