//! From a PNG file to four bytes a pixel, and back. This is internal to the course, and may change.
//!
//! In a browser there is only a small decoder, unless the feature `full` is on.

#[cfg_attr(
    all(target_family = "wasm", not(feature = "full")),
    path = "in_browser.rs"
)]
mod decode;
#[cfg(any(not(target_family = "wasm"), feature = "full"))]
mod encode;

pub use decode::decode;
#[cfg(any(not(target_family = "wasm"), feature = "full"))]
pub use encode::encode;

/// The contents of a PNG file.
pub struct Pixels {
    /// From 1 to 8,192.
    pub width: u32,
    /// From 1 to 8,192.
    pub height: u32,
    /// Red, green, blue and alpha for each pixel, row after row from the top.
    pub bytes: Vec<u8>,
}
