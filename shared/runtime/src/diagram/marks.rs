use nearmiss::{Circle, Contact, Hit, Rect, Shape, Vec2};

use super::labels::LABEL;
use super::{AREA, Labels, number};
use crate::palette::{GREEN, GREY, GRID, NIGHT, PAPER, PINK, WHITE, YELLOW};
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

/// Any shape, tinted and outlined. One that `is_hit` is brighter, with a white outline.
pub fn shape(frame: &mut Framebuffer, shape: &Shape, color: Color, is_hit: bool) {
    let (fill, edge) = if is_hit {
        (YELLOW.with_alpha(2 * TINT), WHITE)
    } else {
        (color.with_alpha(TINT), color)
    };
    frame.fill_shape(shape, fill);
    frame.stroke_shape(shape, edge);
}

/// A hit's `place`, with its normal and its time.
pub fn hit(frame: &mut Framebuffer, labels: &mut Labels, place: Vec2, hit: Hit) {
    let tip = place + hit.normal * 22.0;
    arrow(frame, place, tip, GREEN);
    point(frame, place, GREEN);
    labels.avoid_point(place);
    labels.avoid_line(place, tip);
    labels.add(
        frame,
        &format!("time {}", number(hit.time)),
        tip + hit.normal * 10.0,
        GREEN,
    );
}

/// A contact's point, and its push as an arrow that starts at `from`.
pub fn contact(frame: &mut Framebuffer, labels: &mut Labels, from: Vec2, contact: Contact) {
    point(frame, contact.point, GREEN);
    labels.avoid_point(contact.point);
    if contact.normal.is_nan() {
        return labels.add(frame, "normal: NaN", from - Vec2::Y * 14.0, YELLOW);
    }
    let to = from + contact.normal * contact.depth;
    arrow(frame, from, to, YELLOW);
    labels.avoid_line(from, to);
    labels.add(
        frame,
        &format!("depth {}", number(contact.depth)),
        to + contact.normal * 12.0,
        YELLOW,
    );
}

/// The end of a game, across the middle of the picture.
pub fn banner(frame: &mut Framebuffer, title: &str, hint: &str) {
    let middle = AREA.center();
    frame.fill_rect(
        Rect::from_center(middle, Vec2::new(AREA.width(), 52.0)),
        NIGHT.with_alpha(215),
    );
    frame.text(
        title,
        middle - Vec2::Y * 7.0,
        TextStyle::new(Font::Bold, YELLOW).scaled(2).centered(),
    );
    frame.text(
        hint,
        middle + Vec2::Y * 15.0,
        TextStyle::new(Font::Small, WHITE).centered(),
    );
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
