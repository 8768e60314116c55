//! The desktop's PNG decoder and encoder, for the book's `live/own/png.js`. A browser's own would
//! change the colours.
//!
//! Only numbers can cross, so bytes go through one buffer. The page calls `resize`, writes at
//! `address`, calls `decode` or `encode`, and reads `length` bytes at `address`.

#![cfg(target_family = "wasm")]
// `no_mangle` counts as unsafe because two exports could clash. There is no other unsafe code here.
#![allow(unsafe_code)]

use std::cell::RefCell;

use nearmiss_png::Pixels;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[unsafe(no_mangle)]
extern "C" fn resize(length: usize) {
    BUFFER.set(vec![0; length]);
}

#[unsafe(no_mangle)]
extern "C" fn address() -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

/// Turns a file into its pixels, and gives their width. Or turns it into why not, and gives 0.
#[unsafe(no_mangle)]
extern "C" fn decode() -> u32 {
    let (width, bytes) = match nearmiss_png::decode(&BUFFER.take()) {
        Ok(pixels) => (pixels.width, pixels.bytes),
        Err(cause) => (0, cause.into_bytes()),
    };
    BUFFER.set(bytes);
    width
}

/// Turns pixels into a file.
#[unsafe(no_mangle)]
extern "C" fn encode(width: u32, height: u32) {
    BUFFER.set(nearmiss_png::encode(&Pixels {
        width,
        height,
        bytes: BUFFER.take(),
    }));
}
