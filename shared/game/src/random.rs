//! Random numbers that a rewind or a replay gives again.

use std::cell::RefCell;
use std::ops::Range;

use nearmiss_runtime::Rng;

use crate::{Rect, Vec2, vec2};

thread_local! {
    static RNG: RefCell<Rng> = RefCell::new(Rng::new(0));
}

/// Runs `action` with its random numbers taken from `rng`.
pub fn using<T>(rng: &mut Rng, action: impl FnOnce() -> T) -> T {
    let outer = RNG.replace(rng.clone());
    let result = action();
    *rng = RNG.replace(outer);
    result
}

/// A number from the start of `range` up to, but not including, its end.
///
/// Each run of the game has other numbers, unless `--seed` or `--replay` is given. Asking in
/// `draw` does not change the numbers that `update` gets.
///
/// ```
/// # use nearmiss_game::*;
/// let speed = random(2.0..5.0);
/// assert!(speed >= 2.0 && speed < 5.0);
/// ```
pub fn random(range: Range<f32>) -> f32 {
    // An f32 can tell this many numbers apart between 0 and 1.
    const STEPS: i32 = 1 << 24;
    let share = random_int(0..STEPS) as f32 / STEPS as f32;
    let number = range.start + share * (range.end - range.start);
    // Rounding can carry it on to the end.
    if number == range.end {
        range.start
    } else {
        number
    }
}

/// A whole number from the start of `range` up to, but not including, its end.
///
/// ```
/// # use nearmiss_game::*;
/// let dice = random_int(1..7);
/// let is_lucky = random_int(0..100) == 0; // One time in a hundred
/// let colors = [RED, GREEN, BLUE];
/// let color = colors[random_int(0..3) as usize];
/// # assert!((1..=6).contains(&dice));
/// ```
pub fn random_int(range: Range<i32>) -> i32 {
    RNG.with_borrow_mut(|rng| rng.range(range))
}

/// A point in `area`.
///
/// ```
/// # use nearmiss_game::*;
/// let star = random_point(SCREEN);
/// assert!(point_in_rect(star, SCREEN));
/// ```
pub fn random_point(area: Rect) -> Vec2 {
    vec2(
        random(area.left()..area.right()),
        random(area.top()..area.bottom()),
    )
}
