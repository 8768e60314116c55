use std::convert::Infallible;

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, iso_8859_1};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};
use nearmiss::Vec2;

use super::framebuffer::snap;
use super::{Color, Framebuffer};

/// A bitmap font. Each has the Latin-1 characters, and draws any other as `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Font {
    /// 6 by 10 pixels, for labels.
    Small,
    /// 8 by 13 pixels.
    Plain,
    /// 8 by 13 pixels, for titles and scores.
    Bold,
}

/// How a line of text looks.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    font: Font,
    pub(crate) color: Color,
    pub(crate) scale: i32,
    pub(crate) centered: bool,
    pub(crate) outline: Option<Color>,
}

impl TextStyle {
    /// Text at the font's own size, placed by its top left corner.
    pub const fn new(font: Font, color: Color) -> Self {
        Self {
            font,
            color,
            scale: 1,
            centered: false,
            outline: None,
        }
    }

    /// The same style, `scale` times as large.
    pub const fn scaled(mut self, scale: u8) -> Self {
        self.scale = scale as i32;
        self
    }

    /// The same style, placed by the middle of the text.
    pub const fn centered(mut self) -> Self {
        self.centered = true;
        self
    }

    /// The same style, with a border that lets it be read on any background.
    pub const fn outlined(mut self, outline: Color) -> Self {
        self.outline = Some(outline);
        self
    }

    /// The width and height of one line of `text`.
    pub fn measure(self, text: &str) -> Vec2 {
        let size = self.glyphs().character_size;
        let width = size.width as f32 * text.chars().count() as f32;
        Vec2::new(width, size.height as f32) * self.scale as f32
    }

    pub(crate) fn is_bold(self) -> bool {
        self.font == Font::Bold
    }

    fn glyphs(self) -> &'static MonoFont<'static> {
        match self.font {
            Font::Small => &iso_8859_1::FONT_6X10,
            Font::Plain => &iso_8859_1::FONT_8X13,
            Font::Bold => &iso_8859_1::FONT_8X13_BOLD,
        }
    }
}

impl Framebuffer {
    /// Writes one line of text.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        let corner = if style.centered {
            at - style.measure(text) / 2.0
        } else {
            at
        };
        let glyphs = MonoTextStyle::new(style.glyphs(), BinaryColor::On);
        let text = Text::with_baseline(text, Point::zero(), glyphs, Baseline::Top);
        let outline = style.outline.map(|color| (color, style.scale / 2 + 1));
        for (color, spread) in outline.into_iter().chain([(style.color, 0)]) {
            let Ok(_) = text.draw(&mut Pen {
                frame: self,
                corner: Point::new(snap(corner.x) - spread, snap(corner.y) - spread),
                scale: style.scale,
                nib: style.scale + 2 * spread,
                color,
            });
        }
    }
}

/// Takes the pixels of a text from embedded-graphics and puts them on the frame.
struct Pen<'a> {
    frame: &'a mut Framebuffer,
    corner: Point,
    scale: i32,
    /// The side of the square that is painted for each pixel.
    nib: i32,
    color: Color,
}

impl OriginDimensions for Pen<'_> {
    fn size(&self) -> Size {
        Size::new(self.frame.width(), self.frame.height())
    }
}

impl DrawTarget for Pen<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(point, _) in pixels {
            let Point { x, y } = self.corner + point * self.scale;
            self.frame
                .fill_block(x..x + self.nib, y..y + self.nib, self.color);
        }
        Ok(())
    }
}
