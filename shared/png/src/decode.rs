//! The decoder for a desktop, which takes every kind of PNG and explains a refusal.

use std::io::Cursor;

use png::{ColorType, Decoder, DecodingError, Transformations};

use crate::Pixels;

/// In pixels.
const LARGEST_SIDE: u32 = 8192;
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n";
const JPEG_START: &[u8] = b"\xff\xd8\xff";
const CUT_OFF: &str = "this PNG is cut off before its end; save or copy it again";

/// The pixels as they are stored, with no correction for gamma or for a colour profile.
/// Of a 16-bit number, the high byte is kept.
pub fn decode(file: &[u8]) -> Result<Pixels, String> {
    check_format(file)?;
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);

    // These two checks come before any pixel is unpacked, so that a refusal is quick.
    let (width, height) = decoder.read_header_info().map_err(explain)?.size();
    if width > LARGEST_SIDE || height > LARGEST_SIDE {
        return Err(format!(
            "this image is {width} by {height}; a side can be at most {LARGEST_SIDE} pixels"
        ));
    }
    if !reaches_its_end(file) {
        return Err(CUT_OFF.to_owned());
    }

    let mut reader = decoder.read_info().map_err(explain)?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut bytes).map_err(explain)?;
    if frame.color_type == ColorType::GrayscaleAlpha {
        bytes = grey_to_rgba(&bytes);
    }
    Ok(Pixels {
        width,
        height,
        bytes,
    })
}

fn check_format(file: &[u8]) -> Result<(), &'static str> {
    if file.starts_with(PNG_START) {
        Ok(())
    } else if file.starts_with(JPEG_START) {
        Err("this is a JPEG, which does not keep colours exact and has no alpha; paint a PNG")
    } else if file.is_empty() {
        Err("this file is empty")
    } else if PNG_START.starts_with(file) {
        Err(CUT_OFF)
    } else {
        Err("this is not a PNG file")
    }
}

/// A PNG is a row of chunks, of which the last is named IEND. Each has four bytes for its length,
/// four for its name, its contents, and four for a checksum.
fn reaches_its_end(file: &[u8]) -> bool {
    let mut rest = &file[PNG_START.len()..];
    while let Some((&[a, b, c, d, ref name @ .., _, _, _, _], after)) =
        rest.split_first_chunk::<12>()
    {
        if name == b"IEND" {
            return true;
        }
        let length = u32::from_be_bytes([a, b, c, d]) as usize;
        rest = after.get(length..).unwrap_or(&[]);
    }
    false
}

fn grey_to_rgba(bytes: &[u8]) -> Vec<u8> {
    let mut pixels = Vec::with_capacity(bytes.len() / 2);
    for &[grey, alpha] in bytes.as_chunks().0 {
        pixels.push([grey, grey, grey, alpha]);
    }
    pixels.into_flattened()
}

fn explain(error: DecodingError) -> String {
    match error {
        DecodingError::IoError(_) => CUT_OFF.to_owned(),
        other => format!("this PNG is damaged: {other}"),
    }
}
