use std::sync::OnceLock;

use nearmiss_png::Pixels;
use nearmiss_runtime::Framebuffer;

use crate::{Color, Rect, Vec2, vec2};

/// Makes a [`Sprite`] of a PNG file, which is looked for beside the file that this is written in.
///
/// The picture is built into your program, so it goes wherever that does. A file that is missing
/// or is not a PNG is a compile error. A side can be up to 8,192 pixels.
///
/// ```
/// # use nearmiss_game::*;
/// const COIN: Sprite = sprite!("../examples/coin.png");
/// assert_eq!(COIN.size(), vec2(32.0, 16.0));
/// ```
///
/// ```compile_fail
/// # use nearmiss_game::*;
/// const WORDS: Sprite = sprite!("../Cargo.toml");
/// ```
#[macro_export]
macro_rules! sprite {
    ($file:literal) => {{
        static PNG: $crate::internal::Png =
            $crate::internal::Png::new($file, include_bytes!($file));
        const { $crate::Sprite::of(|| &PNG, include_bytes!($file)) }
    }};
}

/// A file, which is unpacked when it is first used.
pub struct Png {
    name: &'static str,
    file: &'static [u8],
    pixels: OnceLock<Pixels>,
}

impl Png {
    /// `name` is for the message if the `file` is damaged.
    pub const fn new(name: &'static str, file: &'static [u8]) -> Self {
        let pixels = OnceLock::new();
        Self { name, file, pixels }
    }

    fn pixels(&self) -> &Pixels {
        let refuse = |cause| panic!("{}: {cause}", self.name);
        (self.pixels).get_or_init(|| nearmiss_png::decode(self.file).unwrap_or_else(refuse))
    }
}

/// A picture from a PNG file, made by [`sprite!`]. It can be drawn, and its pixels can be read.
///
/// ```
/// # use nearmiss_game::*;
/// /// Two frames of a spinning coin, side by side.
/// const COINS: Sprite = sprite!("../examples/coin.png").scaled(2);
///
/// fn draw(frames: &u32, screen: &mut Screen) {
///     let which = (frames / 10 % 2) as f32;
///     let coin = COINS.part(Rect::new(which * 16.0, 0.0, 16.0, 16.0));
///     screen.sprite(coin, CENTER - coin.size() / 2.0);
/// }
/// ```
#[derive(Clone, Copy)]
#[must_use = "this gives a new sprite, and leaves the old one as it was"]
pub struct Sprite {
    png: fn() -> &'static Png,
    /// In the file's own pixels.
    part: Rect,
    scale: u8,
    is_mirrored: bool,
}

impl Sprite {
    #[doc(hidden)]
    pub const fn of(png: fn() -> &'static Png, file: &[u8]) -> Self {
        // Every PNG starts in the same way, with its width and height at bytes 16 and 20.
        let Some(&[0x89, b'P', b'N', b'G', .., a, b, c, d, e, f, g, h]) = file.first_chunk::<24>()
        else {
            panic!("this file is not a PNG; open it in a paint program, and save it as one");
        };
        let width = u32::from_be_bytes([a, b, c, d]);
        let height = u32::from_be_bytes([e, f, g, h]);
        Self {
            png,
            part: Rect::new(0.0, 0.0, width as f32, height as f32),
            scale: 1,
            is_mirrored: false,
        }
    }

    /// The same picture, with each of the file's pixels drawn `scale` pixels wide and high.
    /// It cannot be made smaller, so paint it small.
    pub const fn scaled(self, scale: u8) -> Self {
        Self { scale, ..self }
    }

    /// The same picture, facing the other way if `is_mirrored`.
    ///
    /// ```
    /// # use nearmiss_game::*;
    /// # const HERO: Sprite = sprite!("../examples/coin.png");
    /// # fn draw(screen: &mut Screen, corner: Vec2, velocity: Vec2) {
    /// screen.sprite(HERO.mirrored(velocity.x < 0.0), corner);
    /// # }
    /// ```
    pub const fn mirrored(self, is_mirrored: bool) -> Self {
        Self {
            is_mirrored,
            ..self
        }
    }

    /// One part of the file, such as a frame of an animation. It is measured in the file's own
    /// pixels, whatever the scale.
    pub const fn part(self, part: Rect) -> Self {
        Self { part, ..self }
    }

    /// Its width and height on the screen.
    pub const fn size(self) -> Vec2 {
        let scale = self.scale as f32;
        vec2(self.part.width() * scale, self.part.height() * scale)
    }

    /// The colour at a `point`, measured from its top left corner as it is drawn.
    /// It is `None` outside the picture, and where that is fully transparent.
    ///
    /// ```
    /// # use nearmiss_game::*;
    /// const COIN: Sprite = sprite!("../examples/coin.png");
    /// assert_eq!(COIN.color_at(vec2(4.0, 8.0)), Some(YELLOW));
    /// assert_eq!(COIN.color_at(vec2(0.0, 0.0)), None);
    /// ```
    pub fn color_at(self, point: Vec2) -> Option<Color> {
        let bounds = Rect::from_top_left(Vec2::ZERO, self.size());
        if !nearmiss::point_in_rect(point, bounds) {
            return None;
        }
        let (x, y) = (point.x as i64, point.y as i64);
        color(*self.row(y)?.get(self.column(x)?)?)
    }

    /// Red, green, blue and alpha for each pixel of the whole file, row after row from the top.
    ///
    /// ```
    /// # use nearmiss_game::*;
    /// const COIN: Sprite = sprite!("../examples/coin.png");
    /// assert_eq!(COIN.bytes().len(), 32 * 16 * 4);
    /// ```
    pub fn bytes(self) -> &'static [u8] {
        &(self.png)().pixels().bytes
    }

    /// The file's row that is drawn `y` pixels down.
    fn row(self, y: i64) -> Option<&'static [[u8; 4]]> {
        let Pixels { width, bytes, .. } = (self.png)().pixels();
        let y = (self.part.top() as i64).checked_add(y / i64::from(self.scale))?;
        let mut rows = bytes.as_chunks().0.chunks(*width as usize);
        rows.nth(y.try_into().ok()?)
    }

    /// The file's column that is drawn `x` pixels across.
    fn column(self, x: i64) -> Option<usize> {
        let x = x / i64::from(self.scale);
        let last = (self.part.width() as i64).saturating_sub(1);
        let x = if self.is_mirrored { last - x } else { x };
        (self.part.left() as i64).checked_add(x)?.try_into().ok()
    }

    pub(crate) fn draw(self, frame: &mut Framebuffer, corner: Vec2) {
        let corner = (corner + 0.5).floor();
        if !corner.is_finite() {
            return;
        }
        let end = (corner + self.size()).min(frame.bounds().size());
        let (left, top) = (corner.x.max(0.0) as i32, corner.y.max(0.0) as i32);
        let columns = (left..end.x as i32).map(|x| self.column((x as f32 - corner.x) as i64));
        let columns: Vec<Option<usize>> = columns.collect();
        for y in top..end.y as i32 {
            let row = self.row((y as f32 - corner.y) as i64).unwrap_or(&[]);
            let colors = columns.iter().map(|&column| color(*row.get(column?)?));
            frame.paint_row(left, y, colors);
        }
    }
}

fn color([red, green, blue, alpha]: [u8; 4]) -> Option<Color> {
    (alpha > 0).then(|| Color::hex(u32::from_be_bytes([0, red, green, blue])).with_alpha(alpha))
}
