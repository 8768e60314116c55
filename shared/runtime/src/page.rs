//! A picture on a page of the book. Its words are not pixels there, but real text laid over it.

use nearmiss::{Rect, Vec2, rects_overlap};

use crate::Color;

/// In the screen's pixels: the height of a label, and the least height of any other text.
const LABEL_HEIGHT: f32 = 13.0;
const LEAST_HEIGHT: f32 = 11.0;
/// In the screen's pixels too: the ring on a handle.
const RING_WIDTH: f32 = 26.0;
/// The width of a letter in the page's font, for each unit of its size.
const LETTER_WIDTH: f32 = 0.6;

/// How a page shows a picture, and what it is to lay over that.
pub struct Page {
    /// The part of the picture that is shown.
    pub(crate) area: Rect,
    /// How many of the screen's pixels one of the picture's takes.
    pub(crate) zoom: f32,
    /// Whether the reader has fingers, and no keys.
    pub(crate) is_touch: bool,
    /// Lines to go under the picture.
    pub(crate) notes: Vec<String>,
    /// Each is the place that it takes, and its SVG.
    marks: Vec<(Rect, String)>,
}

impl Page {
    pub(crate) fn new(area: Rect, zoom: f32, is_touch: bool) -> Self {
        Self {
            area,
            zoom,
            is_touch,
            notes: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// How much to enlarge the window's small font, for a label.
    pub(crate) fn label_scale(&self) -> f32 {
        LABEL_HEIGHT / 10.0 / self.zoom
    }

    pub(crate) fn ring_size(&self) -> Vec2 {
        Vec2::splat(RING_WIDTH / self.zoom)
    }

    /// The size at which text can be read, if it has this `size` in a window.
    pub(crate) fn legible(&self, size: Vec2) -> Vec2 {
        size * (LEAST_HEIGHT / size.y / self.zoom).max(1.0)
    }

    /// Writes `text` so that it just fills `place`. The page's style sheet knows each `class`.
    pub(crate) fn write(&mut self, text: &str, place: Rect, color: Color, class: &str) {
        if text.is_empty() {
            return;
        }
        let size = place.width() / text.chars().count() as f32 / LETTER_WIDTH;
        let (x, y, length) = (place.left(), place.center().y + size / 3.0, place.width());
        let mut svg = format!(
            "<text class=\"{class}\" x=\"{x}\" y=\"{y}\" font-size=\"{size}\" \
             textLength=\"{length}\" fill=\"{}\">",
            css(color)
        );
        for letter in text.chars() {
            match letter {
                '<' => svg += "&lt;",
                '&' => svg += "&amp;",
                _ => svg.push(letter),
            }
        }
        self.add(place, svg + "</text>");
    }

    pub(crate) fn frame(&mut self, place: Rect, fill: Color, edge: Color) {
        let (x, y, w, h) = (place.left(), place.top(), place.width(), place.height());
        let (fill, edge) = (css(fill), css(edge));
        let svg = format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{w}\" height=\"{h}\" \
             fill=\"{fill}\" stroke=\"{edge}\"/>"
        );
        self.add(place, svg);
    }

    /// An overlay may draw a thing again, and it is kept only once.
    fn add(&mut self, place: Rect, svg: String) {
        if rects_overlap(place, self.area) && self.marks.iter().all(|mark| mark.1 != svg) {
            self.marks.push((place, svg));
        }
    }

    /// Rubs out whatever is under `area`.
    pub(crate) fn cover(&mut self, area: Rect) {
        self.marks.retain(|mark| !rects_overlap(mark.0, area));
    }

    pub(crate) fn svg(&self) -> String {
        self.marks.iter().map(|mark| mark.1.as_str()).collect()
    }
}

fn css(color: Color) -> String {
    format!("#{:08x}", u32::from_be_bytes(color.bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_and_what_is_out_of_sight_is_left_out() {
        let mut page = Page::new(Rect::new(0.0, 0.0, 100.0, 100.0), 1.0, false);
        for (text, x) in [("<b>&", 10.0), ("<b>&", 10.0), ("far", 200.0)] {
            page.write(text, Rect::new(x, 10.0, 24.0, 10.0), Color::hex(0), "");
        }
        let svg = page.svg();
        assert!(svg.ends_with(">&lt;b>&amp;</text>"), "{svg}");
        assert_eq!(svg.matches("<text").count(), 1);
    }
}
