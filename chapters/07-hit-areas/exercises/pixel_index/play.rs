//! The chapter's demo, on the learner's function.

#[allow(unused)]
#[path = "../pixel_index.rs"]
mod answer;

use hit_areas::HitAreas;
use nearmiss_play::compare;

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut HitAreas| {
        demo.practise(|x, y, width, height| {
            let yours = || answer::pixel_index(x, y, width, height);
            let on_image = (0..width).contains(&x) && (0..height).contains(&y);
            let expected = on_image.then(|| (x + y * width) as usize * 4);
            compare((x, y, width, height), yours, expected)
        });
    })
}
