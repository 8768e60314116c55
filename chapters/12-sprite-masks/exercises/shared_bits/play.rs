//! The chapter's demo, on the learner's function.

#[allow(unused)]
#[path = "../shared_bits.rs"]
mod answer;

use nearmiss_play::compare;
use sprite_masks::SpriteMasks;

fn main() -> std::process::ExitCode {
    nearmiss_play::run(|demo: &mut SpriteMasks| {
        demo.practise(|a, b, dx| {
            compare(
                (a, b, dx),
                || answer::shared_bits(a, b, dx),
                pixel_by_pixel(a, b, dx),
            )
        });
    })
}

fn pixel_by_pixel(a: u8, b: u8, dx: i32) -> u8 {
    let is_solid = |row: u8, x: i32| (0..8).contains(&x) && row << x >= 128;
    (0..8)
        .filter(|&x| is_solid(a, x) && is_solid(b, x - dx))
        .map(|x| 128 >> x)
        .sum()
}
