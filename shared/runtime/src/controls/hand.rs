use nearmiss::{Circle, Rect, Vec2, point_in_circle, point_in_rect};

use crate::diagram::AREA;
use crate::{Framebuffer, Input, Key, palette};

/// A small shape can be picked up from this many pixels away from its middle.
const GRAB_RADIUS: f32 = 14.0;

/// Moves shapes with the mouse and the arrow keys, always by whole pixels, so that two edges can be
/// made to touch exactly.
#[derive(Clone, Debug, Default)]
pub(super) struct Hand {
    /// Which shape the keys move.
    marked: usize,
    /// During a drag: from the marked shape's corner to the pointer.
    grip: Option<Vec2>,
    /// Where each shape was after the last update.
    bounds: Vec<Rect>,
}

impl Hand {
    /// Which of the shapes with these `bounds` the input moves, and how far.
    pub fn update(
        &mut self,
        input: &Input,
        bounds: Vec<Rect>,
        is_missed: &dyn Fn(usize) -> bool,
    ) -> Option<(usize, Vec2)> {
        self.bounds = bounds;
        if input.pressed(Key::Space) && self.grip.is_none() {
            self.marked += 1;
        }
        if self.marked >= self.bounds.len() {
            (self.marked, self.grip) = (0, None);
        }
        if let Some(click) = input.click() {
            let taken = self.shape_at(click, is_missed);
            self.marked = taken.unwrap_or(self.marked);
            self.grip = taken.map(|index| click - self.bounds[index].top_left());
        }
        let bounds = self.bounds.get_mut(self.marked)?;
        let wanted = match self.grip {
            Some(grip) => input.pointer() - grip - bounds.top_left(),
            None => input.nudge(),
        };
        if !input.held_keys().any(|key| key == Key::Mouse) {
            self.grip = None;
        }
        if wanted == Vec2::ZERO {
            return None;
        }
        // The shape's middle stays in the picture, so that it can always be picked up again.
        let least = (AREA.top_left() - bounds.center()).ceil();
        let most = (AREA.size() - 1.0 - bounds.center()).floor();
        let offset = wanted.round().clamp(least, most);
        *bounds = bounds.moved(offset);
        Some((self.marked, offset))
    }

    /// Draws brackets round the shape that the keys move.
    pub fn draw(&self, frame: &mut Framebuffer) {
        let Some(&bounds) = self.bounds.get(self.marked) else {
            return;
        };
        let middle = bounds.center();
        let size = (bounds.size() + 7.0).max(Vec2::splat(16.0));
        let even = if bounds.size() == Vec2::ZERO {
            0.0
        } else {
            0.5
        };
        for corner in Rect::from_center(middle - even, size).corners() {
            let inwards = (middle - corner).signum() * 2.0;
            frame.line(corner, corner + inwards.with_y(0.0), palette::GREY);
            frame.line(corner, corner + inwards.with_x(0.0), palette::GREY);
        }
    }

    /// Which shape a click at `point` would pick up. One that `is_missed` is picked up by its box
    /// only if nothing else is there.
    pub fn shape_at(&self, point: Vec2, is_missed: &dyn Fn(usize) -> bool) -> Option<usize> {
        let is_near = |index: usize| is_near_middle(point, self.bounds[index]);
        let is_in_box = |&index: &usize| is_near(index) || point_in_rect(point, self.bounds[index]);
        let mut boxes = (0..self.bounds.len()).filter(is_in_box);
        let exact = (boxes.clone()).find(|&index| is_near(index) || !is_missed(index));
        exact
            .or(boxes.next())
            .filter(|_| point_in_rect(point, AREA))
    }

    /// Whether `point` is near the middle of a shape, and that middle is in `area`.
    pub fn has_dropped(&self, point: Vec2, area: Rect) -> bool {
        let is_there = |&b: &Rect| point_in_rect(b.center(), area) && is_near_middle(point, b);
        self.bounds.iter().any(is_there)
    }
}

fn is_near_middle(point: Vec2, bounds: Rect) -> bool {
    point_in_circle(point, Circle::new(bounds.center(), GRAB_RADIUS))
}
