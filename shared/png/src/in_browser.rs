//! Stands in for `decode.rs` in a browser. A page reads only our own PNG files, so a decoder that
//! handles less will do, and it makes the download a third smaller.

use crate::Pixels;

/// The pixels as they are stored.
pub fn decode(file: &[u8]) -> Result<Pixels, String> {
    try_decode(file).map_err(|_| "a page cannot read this PNG".to_owned())
}

fn try_decode(file: &[u8]) -> minipng::Result<Pixels> {
    let mut buffer = vec![0; minipng::decode_png_header(file)?.required_bytes_rgba8bpc()];
    let mut image = minipng::decode_png(file, &mut buffer)?;
    image.convert_to_rgba8bpc()?;
    Ok(Pixels {
        width: image.width(),
        height: image.height(),
        bytes: image.pixels().to_vec(),
    })
}
