//! What a reader can work: handles to drag, sliders, tabs and switches.
//!
//! A view declares each as a [`Control`]. Its flag, its place in a link and its picture in a window
//! all follow from that, and its value is kept on the chapter's [`Board`].

mod board;
mod control;
mod hand;
mod handle;
mod slider;
mod switches;
mod tabs;
mod text;

pub use board::Board;
pub use control::Control;
pub use handle::Handle;
pub use slider::SLIDER;
pub use switches::Switches;
pub(crate) use text::Described;
