//! Drawing on the CPU. Everything is clipped to the frame and blended by its alpha.

mod color;
mod framebuffer;
mod outlines;
pub mod palette;
mod shapes;
mod sprite;
mod text;

pub use color::Color;
pub use framebuffer::Framebuffer;
pub use sprite::Sprite;
pub use text::{Font, TextStyle};
