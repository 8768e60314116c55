use nearmiss::{Circle, Rect, Vec2};

use super::AREA;
use super::labels::LABEL;
use crate::palette::{GREY, GRID, NIGHT, PAPER, PINK, WHITE};
use crate::{Color, Font, Framebuffer, TextStyle};

/// The side of a square on the paper, in pixels.
const SQUARE: usize = 20;
/// How solid the inside of a shape is.
const TINT: u8 = 56;

/// Covers the frame with squared paper, with rulers along the top and the left.
pub fn paper(frame: &mut Framebuffer) {
    frame.fill(PAPER);
    let (width, height) = (AREA.width() as usize, AREA.height() as usize);
    for x in (0..width).step_by(SQUARE) {
        frame.fill_rect(Rect::new(x as f32, 0.0, 1.0, AREA.height()), GRID);
    }
    for y in (0..height).step_by(SQUARE) {
        frame.fill_rect(Rect::new(0.0, y as f32, AREA.width(), 1.0), GRID);
    }
    let faint = GREY.with_alpha(170);
    let style = TextStyle::new(Font::Small, faint);
    for n in (0..width).step_by(5 * SQUARE) {
        let (text, at) = (n.to_string(), n as f32);
        frame.fill_rect(Rect::new(at, 0.0, 1.0, 4.0), faint);
        frame.text(&text, Vec2::new(at + 2.0, 2.0), style);
        if 0 < n && n < height {
            frame.fill_rect(Rect::new(0.0, at, 4.0, 1.0), faint);
            frame.text(&text, Vec2::new(2.0, at + 2.0), style);
        }
    }
}

/// A point: its one pixel in white, inside a ring that is large enough to see.
pub fn point(frame: &mut Framebuffer, point: Vec2, color: Color) {
    let ring = |radius: f32| Circle::new(point + 0.5, radius);
    frame.fill_circle(ring(4.5), color);
    frame.fill_circle(ring(2.5), NIGHT);
    frame.fill_circle(ring(0.6), WHITE);
}

/// A tinted rectangle with an outline.
pub fn rect(frame: &mut Framebuffer, rect: Rect, color: Color) {
    frame.fill_rect(rect, color.with_alpha(TINT));
    frame.stroke_rect(rect, color);
}

/// A tinted circle with an outline.
pub fn circle(frame: &mut Framebuffer, circle: Circle, color: Color) {
    frame.fill_circle(circle, color.with_alpha(TINT));
    frame.stroke_circle(circle, color);
}

/// Stripes a rectangle, so that a hit shows by its pattern as well as its colour.
pub fn hatch(frame: &mut Framebuffer, rect: Rect, color: Color) {
    let from = AREA.closest_point(rect.top_left()).round();
    let to = AREA.closest_point(rect.corners()[2]).round();
    for y in from.y as i32..to.y as i32 {
        for x in (from.x as i32..to.x as i32).filter(|x| (x + y) % 4 == 0) {
            frame.set_pixel(x, y, color);
        }
    }
}

/// A line with a head at `to`.
pub fn arrow(frame: &mut Framebuffer, from: Vec2, to: Vec2, color: Color) {
    frame.line(from, to, color);
    let back = (from - to).clamp_length_max(3.0);
    frame.line(to, to + back + back.perp(), color);
    frame.line(to, to + back - back.perp(), color);
}

/// Tries `test` on every fourth pixel each way, and leaves a dot where it says yes.
/// The dots keep off the labels that are there already.
pub fn dots_where(frame: &mut Framebuffer, test: &dyn Fn(Vec2) -> bool) {
    for y in (2..AREA.height() as i32).step_by(4) {
        for x in (2..AREA.width() as i32).step_by(4) {
            let is_bare = frame.pixel(x, y) != Some(LABEL);
            if is_bare && test(Vec2::new(x as f32, y as f32)) {
                frame.set_pixel(x, y, PINK);
            }
        }
    }
}
