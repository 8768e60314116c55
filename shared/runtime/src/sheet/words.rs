//! All the text on a sheet. In a window it is pixels, and on a page it is real text.

use nearmiss::{Rect, Vec2};

use super::{Sheet, Verdict};
use crate::diagram::{AREA, SIZE};
use crate::palette::{BLACK, GREY, NIGHT, RED, WHITE, YELLOW};
use crate::{Color, Font, TextStyle};

/// What is behind a label. Nothing else has quite this colour, so the overlay can tell.
pub(super) const LABEL: Color = Color::hex(0x182136);

/// Words that say what to do: for someone with keys and a mouse, and for someone with fingers.
#[derive(Clone, Copy)]
pub struct Prompt<'a> {
    /// Such as "Click or press space".
    pub keys: &'a str,
    /// Such as "Tap".
    pub fingers: &'a str,
}

impl Sheet<'_> {
    /// Writes one line of text, just where it is told to.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        // Letters that are larger than a diagram's are a part of the art.
        let is_art = style.scale as u32 * SIZE.0 > self.width();
        let Some(page) = self.page.as_deref_mut().filter(|_| !is_art) else {
            return self.frame.text(text, at, style);
        };
        let size = page.legible(style.measure(text));
        let corner = if style.centered { at - size / 2.0 } else { at };
        let last = page.area.right() - size.x;
        let place = Rect::from_top_left(corner.with_x(corner.x.min(last).max(0.0)), size);
        let class = match (style.is_bold(), style.outline.is_some()) {
            (true, true) => "bold outlined",
            (true, false) => "bold",
            (false, true) => "outlined",
            (false, false) => "",
        };
        page.write(text, place, style.color, class);
        self.labels.take(place);
    }

    /// Writes whichever half of `prompt` suits the reader.
    pub fn prompt(&mut self, prompt: Prompt, at: Vec2, style: TextStyle) {
        let is_touch = self.page.as_ref().is_some_and(|page| page.is_touch);
        self.text(
            if is_touch {
                prompt.fingers
            } else {
                prompt.keys
            },
            at,
            style,
        );
    }

    /// Writes a line that is too long for a phone's picture. A page puts it underneath.
    pub fn note(&mut self, text: &str, at: Vec2, style: TextStyle) {
        match &mut self.page {
            Some(page) => page.notes.push(text.to_owned()),
            None => self.frame.text(text, at, style),
        }
    }

    /// Shows under a page's picture what a window's terminal would have been told.
    pub fn warn(&mut self, warning: &str) {
        if let Some(page) = &mut self.page {
            page.notes.push(format!("Warning: {warning}"));
        }
    }

    /// Paints the whole sheet. A solid colour covers any text that is there already.
    pub fn fill(&mut self, color: Color) {
        self.frame.fill(color);
        if let (Some(page), [.., 255]) = (&mut self.page, color.bytes()) {
            page.cover(page.area);
        }
    }

    /// Paints `area`, and any text that is there already.
    pub fn cover(&mut self, area: Rect, color: Color) {
        self.fill_rect(area, color);
        if let Some(page) = &mut self.page {
            page.cover(area);
        }
    }

    /// Writes `text` with its middle as near to `wanted` as there is room.
    pub fn label(&mut self, text: impl ToString, wanted: Vec2, color: Color) {
        self.label_text(&text.to_string(), wanted, color);
    }

    fn label_text(&mut self, text: &str, wanted: Vec2, color: Color) {
        let style = TextStyle::new(Font::Small, color);
        let size = style.measure(text) * self.label_scale();
        let place = self.labels.claim(wanted, size + Vec2::new(2.0, 0.0));
        let corner = place.top_left() + Vec2::X;
        if let Some(page) = &mut self.page {
            page.frame(place, LABEL.with_alpha(210), LABEL.with_alpha(0));
            return page.write(text, Rect::from_top_left(corner, size), color, "");
        }
        self.fill_rect(place, LABEL);
        self.frame.text(text, corner, style);
    }

    /// Shows a test's answer in the top right corner, and a warning if it is wrong.
    pub fn verdict(&mut self, verdict: Verdict) {
        let colors = if verdict.is_yes {
            [YELLOW, YELLOW, BLACK]
        } else {
            [NIGHT, GREY, WHITE]
        };
        self.badge(&verdict.word.to_ascii_uppercase(), colors);
        if verdict.is_wrong {
            self.badge("WRONG", [RED, RED, BLACK]);
        }
    }

    fn badge(&mut self, text: &str, [fill, edge, ink]: [Color; 3]) {
        let (style, scale) = (TextStyle::new(Font::Bold, ink), self.label_scale().min(1.0));
        let letters = style.measure(text) * scale;
        let size = letters + Vec2::new(12.0, 5.0) * scale;
        let shapes = self.board.handles().into_iter().map(|h| h.bounds.center());
        let middle = self.labels.claim_corner(size + 4.0, shapes).center();
        let badge = Rect::from_center(middle, size);
        if let Some(page) = &mut self.page {
            page.frame(badge, fill, edge);
            return page.write(text, Rect::from_center(middle, letters), ink, "bold");
        }
        self.fill_rect(badge, fill);
        self.stroke_rect(badge, edge);
        self.frame.text(text, middle, style.centered());
    }

    /// The end of a game, across the middle of the picture.
    pub fn banner(&mut self, title: &str, prompt: Prompt) {
        let middle = AREA.center();
        let band = Rect::from_center(middle, Vec2::new(AREA.width(), 52.0));
        self.cover(band, NIGHT.with_alpha(215));
        let large = TextStyle::new(Font::Bold, YELLOW).scaled(2);
        self.text(title, middle - Vec2::Y * 7.0, large.centered());
        let small = TextStyle::new(Font::Small, WHITE);
        self.prompt(prompt, middle + Vec2::Y * 15.0, small.centered());
    }

    /// A number on one of the paper's rulers.
    pub(super) fn ruler(&mut self, number: usize, corner: Vec2, color: Color) {
        let (text, style) = (number.to_string(), TextStyle::new(Font::Small, color));
        let Some(page) = &mut self.page else {
            return self.frame.text(&text, corner, style);
        };
        let place = Rect::from_top_left(corner, style.measure(&text) * page.label_scale() * 0.85);
        let is_whole = page.area.closest_point(place.bottom_right()) == place.bottom_right();
        if is_whole && self.labels.is_free(place) {
            page.write(&text, place, color, "");
            self.labels.take(place);
        }
    }

    fn label_scale(&self) -> f32 {
        self.page.as_ref().map_or(1.0, |page| page.label_scale())
    }
}
