//! Every step of every build-along, compiled as the reader types it. This is internal to the course.
//!
//! A step is a whole program. Here each is a module, so that a game's steps share one download.

use std::cell::Cell;

use nearmiss_game::internal::{chapter, play};
use nearmiss_game::{Input, Screen};
use nearmiss_runtime::shell::Chapter;

/// The steps of one game, in order.
pub type Steps = &'static [fn() -> Chapter];

thread_local! {
    /// What the last step to be started gave to [`run`].
    static GIVEN: Cell<Option<Chapter>> = const { Cell::new(None) };
    /// The steps of the program that is running.
    static STEPS: Cell<Steps> = const { Cell::new(&[]) };
}

/// Stands in for the real `run`, and keeps the game in place of playing it.
fn run<Game: Clone + 'static>(
    title: &str,
    start: fn() -> Game,
    update: fn(&mut Game, &Input),
    draw: fn(&Game, &mut Screen),
) {
    GIVEN.set(Some(chapter(title, start, update, draw)));
}

macro_rules! step {
    ($module:ident, $name:literal) => {
        mod $module {
            use crate::run;
            include!(concat!(env!("OUT_DIR"), "/", $name, "/main.rs"));

            pub fn chapter() -> crate::Chapter {
                main();
                crate::GIVEN.take().expect("a step's main calls run")
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/steps.rs"));

/// The whole of a `main`. It plays the step whose number is in the variable `STEP`, or else the
/// last. A page calls [`open_step`] instead.
pub fn main(steps: Steps) {
    STEPS.set(steps);
    #[cfg(not(target_family = "wasm"))]
    open_step(std::env::var("STEP").map_or(steps.len(), |text| text.parse().unwrap_or(0)));
}

/// Plays a step, counted from 1.
// `no_mangle` counts as unsafe because two exports could clash.
#[allow(unsafe_code)]
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C-unwind" fn open_step(number: usize) {
    let steps = STEPS.get();
    let step = steps.get(number.wrapping_sub(1));
    play(step.unwrap_or_else(|| {
        panic!("the steps are 1 to {}", steps.len())
    })());
}
