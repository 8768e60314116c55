//! Two scenes: one with only the items that `Scene` requires, and one with all that it allows.

mod least;
mod whole;

pub use least::Least;
pub use whole::Whole;
