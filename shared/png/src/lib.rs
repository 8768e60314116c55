//! From a PNG file to four bytes a pixel. This is internal to the course, and may change.

#[cfg_attr(target_family = "wasm", path = "in_browser.rs")]
mod decode;

pub use decode::decode;

/// The contents of a PNG file.
pub struct Pixels {
    /// From 1 to 8,192.
    pub width: u32,
    /// From 1 to 8,192.
    pub height: u32,
    /// Red, green, blue and alpha for each pixel, row after row from the top.
    pub bytes: Vec<u8>,
}
