use std::ops::RangeInclusive;

use nearmiss::{Rect, Vec2, point_in_rect};

use crate::palette::{GREY, NIGHT, SKY, WHITE};
use crate::{Font, Framebuffer, Input, Key, TextStyle};

/// A whole number that is set by dragging a knob, or with Z for less and X for more.
#[derive(Clone, Debug)]
pub struct Slider {
    place: Rect,
    range: RangeInclusive<i32>,
    value: i32,
    is_held: bool,
}

impl Slider {
    /// A place for a slider: across a diagram, just above its tabs.
    pub const BOTTOM: Rect = Rect::new(0.0, 202.0, 320.0, 22.0);

    /// The room for the label, left of the track, in pixels.
    const LABEL_WIDTH: f32 = 78.0;

    /// A slider that fills `place`, with its label.
    pub fn new(place: Rect, range: RangeInclusive<i32>, value: i32) -> Self {
        Self {
            place,
            range,
            value,
            is_held: false,
        }
    }

    /// The number.
    pub fn value(&self) -> i32 {
        self.value
    }

    /// Whether a click at `point` would take hold of it.
    pub fn grabs(&self, point: Vec2) -> bool {
        point_in_rect(point, self.place)
    }

    /// Follows the input, and says whether the mouse is holding it.
    pub fn update(&mut self, input: &Input) -> bool {
        self.is_held = input
            .click()
            .map_or(self.is_held && input.held(Key::Mouse), |at| self.grabs(at));
        let (low, high) = (*self.range.start(), *self.range.end());
        if self.is_held {
            let share = (input.pointer().x - self.track().left()) / self.track().width();
            self.value = low + (share.clamp(0.0, 1.0) * (high - low) as f32).round() as i32;
        }
        let keys = input.repeats(Key::Char('x')) - input.repeats(Key::Char('z'));
        self.value = (self.value + keys as i32).min(high).max(low);
        self.is_held
    }

    /// Draws it, after a `label` of up to 12 characters.
    pub fn draw(&self, frame: &mut Framebuffer, label: &str) {
        let (track, low) = (self.track(), *self.range.start());
        let share = (self.value - low) as f32 / (self.range.end() - low).max(1) as f32;
        frame.fill_rect(self.place, NIGHT);
        let corner = Vec2::new(self.place.left() + 4.0, track.top() - 4.0);
        frame.text(label, corner, TextStyle::new(Font::Small, WHITE));
        frame.fill_rect(track, GREY);
        let knob = Vec2::new(track.left() + track.width() * share, track.center().y);
        frame.fill_rect(Rect::from_center(knob, Vec2::new(6.0, 10.0)), SKY);
    }

    fn track(&self) -> Rect {
        let (left, middle) = (self.place.left() + Self::LABEL_WIDTH, self.place.center().y);
        Rect::new(left, middle - 1.0, self.place.right() - left - 8.0, 2.0)
    }
}
