//! `cargo course`, as learners and teachers use it.

mod budgets;
mod class;
mod exercises;
mod forbidden;
#[cfg(target_os = "linux")]
mod gradescope;
mod learner;
mod new_game;
mod reports;
mod student_copy;
mod submissions;
mod unruly;
