//! What every chapter of the Near Miss course stands on.
//!
//! A chapter is a [`Scene`]. Data runs through it one way:
//!
//! ```text
//! events -> Input -> Scene::update -> Scene::draw -> Framebuffer -> window, file or page
//! ```
//!
//! A scene knows nothing of windows or clocks, so a frame depends only on the seed and the events
//! so far. Replays, rewinding and snapshot tests all rest on that.

#![forbid(unsafe_code)]

mod caption;
mod controls;
mod diagram;
mod draw;
mod error;
mod input;
mod name;
mod page;
mod quote;
mod rng;
mod scene;
mod setup;
mod sheet;
#[doc(hidden)]
pub mod shell;
mod text_file;
#[doc(hidden)]
pub mod view;

pub use caption::Caption;
pub use draw::{Color, Font, Framebuffer, Sprite, TextStyle, palette};
pub use error::Error;
pub use input::{Input, Key};
pub use rng::Rng;
pub use scene::{Pitfall, Scene};
pub use serde_json::{Value as Json, json};
pub use setup::{Setting, Setup};
