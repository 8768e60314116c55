//! The chapter's demo, on the learner's function.

#[allow(unused)]
#[path = "../guard_alert.rs"]
mod answer;

use nearmiss::Rect;
use nearmiss_play::compare;
use rect_rect::RectRect;

fn hears(a: Rect, b: Rect) -> bool {
    let gaps = (a.center() - b.center()).abs() - (a.size() + b.size()) / 2.0;
    gaps.max_element() < 4.0
}

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut RectRect| {
        demo.practise(|a, b| compare((a, b), || answer::guard_alert(a, b), hears(a, b)));
    })
}
