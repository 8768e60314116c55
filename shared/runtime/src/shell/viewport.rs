use crate::Framebuffer;

/// Where a picture sits in a window: as large as fits, in the middle, with black bars to spare.
/// This is how pixels' `Fill` mode places it. Sizes are physical, so HiDPI needs no more thought.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    scale: f64,
    left: f64,
    top: f64,
}

impl Viewport {
    pub fn new(picture: (u32, u32), window: (u32, u32)) -> Self {
        let [picture, window] = [picture, window].map(|(w, h)| (f64::from(w), f64::from(h)));
        let scale = (window.0 / picture.0).min(window.1 / picture.1);
        Self {
            scale,
            left: ((window.0 - picture.0 * scale) / 2.0).round(),
            top: ((window.1 - picture.1 * scale) / 2.0).round(),
        }
    }

    /// The picture's pixel at a place in the window. Over the bars it is outside the picture.
    pub fn to_picture(self, x: f64, y: f64) -> (i32, i32) {
        (
            ((x - self.left) / self.scale).floor() as i32,
            ((y - self.top) / self.scale).floor() as i32,
        )
    }
}

/// Scales `frame` into a window's buffer of `0x00rrggbb` pixels.
pub fn stretch(frame: &Framebuffer, buffer: &mut [u32], window: (u32, u32)) {
    let viewport = Viewport::new((frame.width(), frame.height()), window);
    let source = |n: u32| viewport.to_picture(f64::from(n) + 0.5, f64::from(n) + 0.5);
    // A negative column or row becomes a huge one here, which is outside too.
    let columns: Vec<usize> = (0..window.0).map(|x| source(x).0 as usize).collect();
    let (pixels, _) = frame.bytes().as_chunks::<4>();
    let rows: Vec<_> = pixels.chunks(frame.width() as usize).collect();
    for (y, line) in (0..).zip(buffer.chunks_mut(window.0 as usize)) {
        let row = rows.get(source(y).1 as usize).copied().unwrap_or(&[]);
        for (pixel, &x) in line.iter_mut().zip(&columns) {
            *pixel = row.get(x).map_or(0, |&rgba| u32::from_be_bytes(rgba) >> 8);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Color;

    #[test]
    fn a_hidpi_cursor_maps_by_physical_pixels() {
        let viewport = Viewport::new((320, 240), (1280, 960));
        assert_eq!(viewport.to_picture(640.0, 480.0), (160, 120));
    }

    #[test]
    fn the_bars_are_outside_the_picture() {
        let viewport = Viewport::new((320, 240), (1400, 960));
        assert_eq!(viewport.to_picture(59.0, 0.0), (-1, 0));
        assert_eq!(viewport.to_picture(60.0, 0.0), (0, 0));
        assert_eq!(viewport.to_picture(1339.0, 959.0), (319, 239));
        assert_eq!(viewport.to_picture(1340.0, 959.0), (320, 239));
    }

    #[test]
    fn a_small_window_shrinks_the_picture_and_does_not_crop_it() {
        let viewport = Viewport::new((320, 240), (160, 200));
        assert_eq!(viewport.to_picture(0.0, 40.0), (0, 0));
        assert_eq!(viewport.to_picture(159.5, 159.5), (319, 239));
    }

    #[test]
    fn stretching_doubles_pixels_and_leaves_black_bars() {
        let mut frame = Framebuffer::new(2, 1);
        frame.set_pixel(0, 0, Color::hex(0x123456));
        frame.set_pixel(1, 0, Color::hex(0xabcdef));
        let mut buffer = [7; 12];
        stretch(&frame, &mut buffer, (6, 2));
        let row = [0, 0x123456, 0x123456, 0xabcdef, 0xabcdef, 0];
        assert_eq!(buffer, [row, row].as_flattened());
    }
}
