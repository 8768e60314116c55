use std::io::Cursor;

use insta::internals::SnapshotContents;
use insta::{Comparator, Snapshot};
use nearmiss_runtime::Framebuffer;

/// The frame as a PNG file.
pub fn encode_png(frame: &Framebuffer) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, frame.width(), frame.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(frame.bytes()).unwrap();
    writer.finish().unwrap();
    file
}

/// The width, height and RGBA bytes of a PNG file in colour, or `None` if it is not one.
pub fn decode_png(file: &[u8]) -> Option<(u32, u32, Vec<u8>)> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().ok()?;
    let mut bytes = vec![0; reader.output_buffer_size()?];
    let info = reader.next_frame(&mut bytes).ok()?;
    (info.color_type == png::ColorType::Rgba).then_some((info.width, info.height, bytes))
}

/// Compares PNG snapshots by their pixels, so that a change of compressor breaks no test.
#[derive(Clone)]
pub struct SamePixels;

impl Comparator for SamePixels {
    fn matches(&self, reference: &Snapshot, test: &Snapshot) -> bool {
        let pixels = |snapshot: &Snapshot| match snapshot.contents() {
            SnapshotContents::Binary(Some(file)) => decode_png(file),
            _ => None,
        };
        pixels(reference).is_some_and(|expected| Some(expected) == pixels(test))
    }

    fn dyn_clone(&self) -> Box<dyn Comparator> {
        Box::new(self.clone())
    }
}
