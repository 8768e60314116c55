//! Hit maps that the tests paint for themselves.

use hit_areas::HitAreas;
use nearmiss_testing::Run;

/// A PNG with the colour `paint(x, y)` at each pixel.
pub fn painted(width: u32, height: u32, paint: impl Fn(u32, u32) -> u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    for y in 0..height {
        for x in 0..width {
            bytes.extend_from_slice(&paint(x, y).to_be_bytes()[1..]);
        }
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fastest);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&bytes).unwrap();
    writer.finish().unwrap();
    file
}

pub fn on_map(map: &[u8], replay: &str) -> Run {
    Run::with_files::<HitAreas>(replay, &[("field", map)]).unwrap()
}
