//! The teacher's commands.

mod collect;
pub mod grade;
pub mod gradescope;
pub mod handout;
mod names;
mod report;
mod roster;
mod unzip;
pub mod verify;
