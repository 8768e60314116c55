//! The robot that chapters 6 and 13 share: how its box moves, its numbers and its pictures.
//! It may change in any release.

#![forbid(unsafe_code)]

pub mod art;
pub mod mover;
pub mod paint;
pub mod tuning;
