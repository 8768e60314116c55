use nearmiss::{Rect, Vec2, point_in_rect};

use crate::palette::{GREY, NIGHT, SKY, WHITE};
use crate::{Font, Framebuffer, Input, Key, TextStyle};

/// Where a view's slider is: across a diagram, just above its tabs.
pub const SLIDER: Rect = Rect::new(0.0, 202.0, 320.0, 22.0);
/// The line that its knob runs along. Left of it there is room for a label of 12 characters.
const TRACK: Rect = Rect::new(78.0, 212.0, 234.0, 2.0);

/// A whole number that is set by dragging a knob, or with Z for less and X for more.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slider {
    pub low: i32,
    pub high: i32,
    pub value: i32,
    pub is_held: bool,
}

impl Slider {
    pub const fn new(low: i32, high: i32, value: i32) -> Self {
        Self {
            low,
            high,
            value,
            is_held: false,
        }
    }

    pub fn update(&mut self, input: &Input, is_covered: bool) {
        self.is_held = match input.click() {
            Some(at) => point_in_rect(at, SLIDER) && !is_covered,
            None => self.is_held && input.held(Key::Mouse),
        };
        if self.is_held {
            let share = ((input.pointer().x - TRACK.left()) / TRACK.width()).clamp(0.0, 1.0);
            self.value = self.low + (share * (self.high - self.low) as f32).round() as i32;
        }
        let keys = input.repeats(Key::Char('x')) - input.repeats(Key::Char('z'));
        self.value = (self.value + keys as i32).min(self.high).max(self.low);
    }

    pub fn draw(self, frame: &mut Framebuffer, label: &str) {
        let share = (self.value - self.low) as f32 / (self.high - self.low).max(1) as f32;
        frame.fill_rect(SLIDER, NIGHT);
        let corner = Vec2::new(SLIDER.left() + 4.0, TRACK.top() - 4.0);
        frame.text(label, corner, TextStyle::new(Font::Small, WHITE));
        frame.fill_rect(TRACK, GREY);
        let knob = Vec2::new(TRACK.left() + TRACK.width() * share, TRACK.center().y);
        frame.fill_rect(Rect::from_center(knob, Vec2::new(6.0, 10.0)), SKY);
    }
}
