use std::ops::Range;

use embedded_graphics::prelude::{Point, PointsIter};
use embedded_graphics::primitives::Line;
use nearmiss::{Circle, Rect, Vec2};

use super::framebuffer::snap;
use super::{Color, Framebuffer};

impl Framebuffer {
    /// Paints a rectangle, with its edges moved to the nearest whole pixel.
    pub fn fill_rect(&mut self, rect: Rect, color: Color) {
        let (columns, rows) = spans(rect);
        self.fill_block(columns, rows, color);
    }

    /// Paints the outermost pixels of what [`Self::fill_rect`] would paint.
    pub fn stroke_rect(&mut self, rect: Rect, color: Color) {
        let (columns, rows) = spans(rect);
        for y in self.visible(rows.clone()) {
            let is_end = y == rows.start || y == rows.end - 1;
            let hole = (!is_end).then(|| columns.start + 1..columns.end - 1);
            self.fill_row(y, columns.clone(), hole, color);
        }
    }

    /// Paints the pixels whose middles are inside `circle`.
    pub fn fill_circle(&mut self, circle: Circle, color: Color) {
        for y in self.visible(spans(circle.bounds()).1) {
            self.fill_row(y, chord(circle, y), None, color);
        }
    }

    /// Paints the outermost pixels of what [`Self::fill_circle`] would paint.
    pub fn stroke_circle(&mut self, circle: Circle, color: Color) {
        for y in self.visible(spans(circle.bounds()).1) {
            let [above, row, below] = [y - 1, y, y + 1].map(|y| chord(circle, y));
            let hole = above.start.max(below.start).max(row.start + 1)
                ..above.end.min(below.end).min(row.end - 1);
            self.fill_row(y, row, Some(hole), color);
        }
    }

    /// Draws a line one pixel wide, with both ends included.
    pub fn line(&mut self, from: Vec2, to: Vec2, color: Color) {
        for point in self.line_pixels(from, to) {
            self.set_pixel(point.x, point.y, color);
        }
    }

    /// Draws a line in dashes of two pixels.
    pub fn dashed_line(&mut self, from: Vec2, to: Vec2, color: Color) {
        for (step, point) in self.line_pixels(from, to).enumerate() {
            if step % 4 < 2 {
                self.set_pixel(point.x, point.y, color);
            }
        }
    }

    fn visible(&self, rows: Range<i32>) -> Range<i32> {
        rows.start.max(0)..rows.end.min(self.height() as i32)
    }

    fn fill_row(&mut self, y: i32, columns: Range<i32>, hole: Option<Range<i32>>, color: Color) {
        let hole = hole.filter(|hole| !hole.is_empty());
        let hole = hole.unwrap_or(columns.end..columns.end);
        self.fill_block(columns.start..hole.start, y..y + 1, color);
        self.fill_block(hole.end..columns.end, y..y + 1, color);
    }

    fn line_pixels(&self, from: Vec2, to: Vec2) -> impl Iterator<Item = Point> + use<> {
        let reach = f64::from(self.width() + self.height()) * 2.0;
        let line = shorten(from, to, reach).map(|[from, to]| Line::new(from, to));
        line.into_iter().flat_map(|line| line.points())
    }
}

fn spans(rect: Rect) -> (Range<i32>, Range<i32>) {
    (
        snap(rect.left())..snap(rect.right()),
        snap(rect.top())..snap(rect.bottom()),
    )
}

/// The columns that `circle` covers in row `y`.
fn chord(circle: Circle, y: i32) -> Range<i32> {
    let dy = y as f32 + 0.5 - circle.center().y;
    let half = (circle.radius() * circle.radius() - dy * dy)
        .max(0.0)
        .sqrt();
    snap(circle.center().x - half)..snap(circle.center().x + half)
}

/// The part of a line within `reach` of the origin on both axes, so that a very long one is quick.
fn shorten(from: Vec2, to: Vec2, reach: f64) -> Option<[Point; 2]> {
    if !from.is_finite() || !to.is_finite() {
        return None;
    }
    let [from, to] = [from, to].map(|point| point.to_array().map(f64::from));
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    for axis in 0..2 {
        let [a, b] = [-reach, reach].map(|edge| (edge - from[axis]) / (to[axis] - from[axis]));
        enter = enter.max(a.min(b));
        leave = leave.min(a.max(b));
    }
    let at = |time: f64, axis: usize| {
        let place = from[axis] + (to[axis] - from[axis]) * time;
        // `clamp` can panic, and printing its `f64`s would add to every download.
        snap(place.max(-reach).min(reach) as f32)
    };
    (enter <= leave).then(|| [enter, leave].map(|time| Point::new(at(time, 0), at(time, 1))))
}
