//! From pixels to the plainest kind of PNG, which even the small decoder reads.

use png::{BitDepth, ColorType, Compression, Encoder, EncodingError};

use crate::Pixels;

/// In bytes. A picture larger than this is packed less tightly, which is many times quicker.
const LARGE: usize = 4 << 20;

/// A PNG file with 8 bits for each of red, green, blue and alpha, and nothing else in it.
///
/// # Panics
///
/// If a side is 0, or there are not four bytes for each pixel.
pub fn encode(pixels: &Pixels) -> Vec<u8> {
    try_encode(pixels).expect("a picture has some pixels, and four bytes for each")
}

fn try_encode(pixels: &Pixels) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, pixels.width, pixels.height);
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    if pixels.bytes.len() > LARGE {
        encoder.set_compression(Compression::Fastest);
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.bytes)?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_survives_even_under_an_alpha_of_0() {
        for (width, height) in [(3, 2), (1100, 1000)] {
            let pixel = |n: u32| [n as u8, 170, (n / 7) as u8, (n % 3 * 127) as u8];
            let bytes = (0..width * height).flat_map(pixel).collect();
            let pixels = Pixels {
                width,
                height,
                bytes,
            };
            let read = crate::decode(&encode(&pixels)).unwrap();
            assert_eq!((read.width, read.height), (width, height));
            assert!(read.bytes == pixels.bytes);
        }
    }
}
