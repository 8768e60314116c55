use nearmiss::{Circle, Contact, Hit, Rect, Shape, Vec2};

use super::Sheet;
use super::words::LABEL;
use crate::Color;
use crate::diagram::{AREA, beside, number};
use crate::palette::{GREEN, GREY, GRID, NIGHT, PAPER, PINK, WHITE, YELLOW};

/// The side of a square on the paper, in pixels.
const SQUARE: usize = 20;
/// How solid the inside of a shape is.
const TINT: u8 = 56;

impl Sheet<'_> {
    /// Covers the frame with squared paper, with rulers along the top and the left.
    pub fn paper(&mut self) {
        self.fill(PAPER);
        let (width, height) = (AREA.width() as usize, AREA.height() as usize);
        for x in (0..width).step_by(SQUARE) {
            self.fill_rect(Rect::new(x as f32, 0.0, 1.0, AREA.height()), GRID);
        }
        for y in (0..height).step_by(SQUARE) {
            self.fill_rect(Rect::new(0.0, y as f32, AREA.width(), 1.0), GRID);
        }
        let faint = GREY.with_alpha(170);
        let Vec2 { x: left, y: top } = self.page.as_ref().map_or(AREA, |p| p.area).top_left();
        for n in (0..width).step_by(5 * SQUARE) {
            let at = n as f32;
            if left <= at {
                self.fill_rect(Rect::new(at, top, 1.0, 4.0), faint);
                self.ruler(n, Vec2::new(at, top) + 2.0, faint);
            }
            if top < at && n < height {
                self.fill_rect(Rect::new(left, at, 4.0, 1.0), faint);
                self.ruler(n, Vec2::new(left, at) + 2.0, faint);
            }
        }
    }

    /// A point: its one pixel in white, inside a ring that is large enough to see.
    pub fn point(&mut self, point: Vec2, color: Color) {
        let ring = |radius: f32| Circle::new(point + 0.5, radius);
        self.fill_circle(ring(4.5), color);
        self.fill_circle(ring(2.5), NIGHT);
        self.fill_circle(ring(0.6), WHITE);
    }

    /// A tinted rectangle with an outline.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.fill_rect(rect, color.with_alpha(TINT));
        self.stroke_rect(rect, color);
    }

    /// The outline of a rectangle, in dashes.
    pub fn dashed_rect(&mut self, rect: Rect, color: Color) {
        for edge in rect.edges() {
            self.dashed_line(edge.start(), edge.end(), color);
        }
    }

    /// A tinted circle with an outline.
    pub fn circle(&mut self, circle: Circle, color: Color) {
        self.fill_circle(circle, color.with_alpha(TINT));
        self.stroke_circle(circle, color);
    }

    /// Any shape, tinted and outlined. One that `is_hit` is brighter, with a white outline.
    pub fn shape(&mut self, shape: &Shape, color: Color, is_hit: bool) {
        let (fill, edge) = if is_hit {
            (YELLOW.with_alpha(2 * TINT), WHITE)
        } else {
            (color.with_alpha(TINT), color)
        };
        self.fill_shape(shape, fill);
        self.stroke_shape(shape, edge);
    }

    /// A hit's `place`, with its normal and its time.
    pub fn hit(&mut self, place: Vec2, hit: Hit) {
        let tip = place + hit.normal * 22.0;
        self.arrow(place, tip, GREEN);
        self.point(place, GREEN);
        self.avoid_point(place);
        self.avoid_line(place, tip);
        let text = format!("time {}", number(hit.time));
        self.label(text, tip + hit.normal * 10.0, GREEN);
    }

    /// A contact's point, and its push as an arrow that starts at `from`.
    pub fn contact(&mut self, from: Vec2, contact: Contact) {
        self.point(contact.point, GREEN);
        self.avoid_point(contact.point);
        if contact.normal.is_nan() {
            return self.label("normal: NaN", from - Vec2::Y * 14.0, YELLOW);
        }
        let to = from + contact.normal * contact.depth;
        self.arrow(from, to, YELLOW);
        self.avoid_line(from, to);
        let text = format!("depth {}", beside(contact.depth, 0.0));
        self.label(text, to + contact.normal * 12.0, YELLOW);
    }

    /// Stripes a rectangle, so that a hit shows by its pattern as well as its colour.
    pub fn hatch(&mut self, rect: Rect, color: Color) {
        let from = AREA.closest_point(rect.top_left()).round();
        let to = AREA.closest_point(rect.bottom_right()).round();
        for y in from.y as i32..to.y as i32 {
            for x in (from.x as i32..to.x as i32).filter(|x| (x + y) % 4 == 0) {
                self.set_pixel(x, y, color);
            }
        }
    }

    /// A line with a head at `to`.
    pub fn arrow(&mut self, from: Vec2, to: Vec2, color: Color) {
        self.line(from, to, color);
        let back = (from - to).clamp_length_max(3.0);
        self.line(to, to + back + back.perp(), color);
        self.line(to, to + back - back.perp(), color);
    }

    /// Tries `test` on every fourth pixel each way, and leaves a dot where it says yes.
    /// The dots keep off the labels that are there already.
    pub fn dots_where(&mut self, test: &dyn Fn(Vec2) -> bool) {
        for y in (2..AREA.height() as i32).step_by(4) {
            for x in (2..AREA.width() as i32).step_by(4) {
                let is_bare = self.pixel(x, y) != Some(LABEL);
                if is_bare && test(Vec2::new(x as f32, y as f32)) {
                    self.set_pixel(x, y, PINK);
                }
            }
        }
    }
}
