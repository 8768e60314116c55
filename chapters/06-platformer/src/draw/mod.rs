//! The picture. Nothing here changes the game, and only here are there screen coordinates.

mod overlay;
mod words;
mod world;

pub use overlay::{Trail, overlay};
pub use words::words;
pub use world::world;
