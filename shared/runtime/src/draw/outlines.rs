//! Shapes with sloping sides.

use nearmiss::{Shape, Vec2};

use super::framebuffer::snap;
use super::{Color, Framebuffer};

impl Framebuffer {
    /// Paints the pixels whose middles are inside the outline through `corners`.
    pub fn fill_polygon(&mut self, corners: &[Vec2], color: Color) {
        let top = corners
            .iter()
            .fold(f32::INFINITY, |top, corner| top.min(corner.y));
        let bottom = corners
            .iter()
            .fold(0.0, |bottom, corner| corner.y.max(bottom));
        let mut crossings = Vec::new();
        for y in snap(top).max(0)..snap(bottom).saturating_add(1).min(self.height() as i32) {
            let middle = y as f32 + 0.5;
            crossings.clear();
            for (a, b) in edges(corners).filter(|(a, b)| (a.y <= middle) != (b.y <= middle)) {
                let x = snap(a.x + (b.x - a.x) * (middle - a.y) / (b.y - a.y));
                crossings.insert(crossings.partition_point(|&other| other < x), x);
            }
            for &[from, to] in crossings.as_chunks().0 {
                self.fill_block(from..to, y..y + 1, color);
            }
        }
    }

    /// Draws a line from each corner to the next, and from the last to the first.
    pub fn stroke_polygon(&mut self, corners: &[Vec2], color: Color) {
        edges(corners).for_each(|(a, b)| self.line(a, b, color));
    }

    /// Paints the inside of any shape.
    pub fn fill_shape(&mut self, shape: &Shape, color: Color) {
        match *shape {
            Shape::Rect(rect) => self.fill_rect(rect, color),
            Shape::Circle(circle) => self.fill_circle(circle, color),
            _ => self.fill_polygon(&corners(shape), color),
        }
    }

    /// Draws the outline of any shape.
    pub fn stroke_shape(&mut self, shape: &Shape, color: Color) {
        match *shape {
            Shape::Rect(rect) => self.stroke_rect(rect, color),
            Shape::Circle(circle) => self.stroke_circle(circle, color),
            _ => self.stroke_polygon(&corners(shape), color),
        }
    }
}

fn edges(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners
        .iter()
        .copied()
        .zip(corners.iter().copied().cycle().skip(1))
}

/// A polygon that passes for a shape.
fn corners(shape: &Shape) -> Vec<Vec2> {
    match *shape {
        Shape::Point(point) => vec![point],
        Shape::Segment(segment) => vec![segment.start(), segment.end()],
        Shape::Capsule(capsule) => {
            // A twenty-fourth of a turn. Trigonometry would add to every chapter's download.
            const STEP: Vec2 = Vec2::new(0.965_925_8, 0.258_819_04);
            let spine = capsule.spine();
            let side = spine.arrow().normalize_or(Vec2::X).perp() * capsule.radius();
            let half_turn = |center: Vec2, from: Vec2| {
                std::iter::successors(Some(from), |&arm| Some(STEP.rotate(arm)))
                    .take(13)
                    .map(move |arm| center + arm)
            };
            half_turn(spine.start(), side)
                .chain(half_turn(spine.end(), -side))
                .collect()
        }
        Shape::Polygon(ref polygon) => polygon.corners().to_vec(),
        Shape::Rect(_) | Shape::Circle(_) => Vec::new(),
    }
}
