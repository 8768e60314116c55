//! How the mouse and the keys work a board's controls.

use nearmiss::{Rect, Vec2, point_in_circle, point_in_rect};

use super::{Board, Slot};
use crate::controls::control::Value;
use crate::controls::{Control, SLIDER};
use crate::{Input, Setting};

impl Board {
    /// The usual way to take input: the slider if the mouse is on it, and otherwise the shapes.
    pub fn update(&mut self, input: &Input) {
        self.slide(input);
        if !self.is_sliding() || self.grips().is_empty() {
            self.drag(input, &self.grips());
        }
    }

    /// Lets the input move the view's slider. A shape that was dropped on it gets a click first.
    pub fn slide(&mut self, input: &Input) {
        let is_for_a_shape = (input.click()).is_some_and(|at| self.hand.has_dropped(at, SLIDER));
        for &index in &self.shown {
            if let Value::Slider(slider) = &mut self.slots[index].now.value {
                slider.update(input, is_for_a_shape);
            }
        }
    }

    /// Whether the mouse is holding the view's slider.
    pub fn is_sliding(&self) -> bool {
        (self.shown()).any(|control| matches!(control.value, Value::Slider(s) if s.is_held))
    }

    /// Each of the view's shapes, with the box that it is picked up by.
    pub fn grips(&self) -> Vec<(Control, Rect)> {
        let grip = |control: &Control| Some((*control, control.bounds()?));
        self.shown().filter_map(grip).collect()
    }

    /// Lets the input move a shape by one of `grips`. Where they overlap, a click takes the earliest.
    pub fn drag(&mut self, input: &Input, grips: &[(Control, Rect)]) {
        let bounds = grips.iter().map(|&(_, bounds)| bounds).collect();
        let is_missed = |index: usize| self.near_misses.contains(&grips[index].0.setting);
        if let Some((index, offset)) = self.hand.update(input, bounds, &is_missed) {
            self.get_mut(&grips[index].0).shift(offset);
        }
    }

    /// The shapes that `point` is not really on, whatever their boxes say. The view knows what
    /// each `covers`.
    pub(crate) fn near_misses(
        &self,
        point: Vec2,
        covers: &dyn Fn(Control) -> bool,
    ) -> Vec<Setting> {
        let misses = |control: &&Control| match control.value {
            Value::Circle(circle) if !point_in_circle(point, circle) => true,
            _ => control.bounds().is_some() && !covers(**control),
        };
        let missed = self.shown().filter(misses);
        missed.map(|control| control.setting).collect()
    }

    /// Tells the next drag which shapes its click has missed.
    pub(crate) fn pass_over(&mut self, near_misses: Vec<Setting>) {
        self.near_misses = near_misses;
    }

    /// Whether a click at `point` would pick up a shape.
    pub fn has_shape_at(&self, point: Vec2) -> bool {
        self.hand.shape_at(point, &|_| false).is_some()
    }

    /// Whether a click at `point` would take hold of a shape or the slider.
    pub fn grabs(&self, point: Vec2) -> bool {
        let has_slider = (self.shown()).any(|control| matches!(control.value, Value::Slider(_)));
        self.has_shape_at(point) || (has_slider && point_in_rect(point, SLIDER))
    }

    /// Works the controls that take a single press.
    pub(crate) fn press(&mut self, input: &Input, frame_width: f32) {
        for (index, Slot { now, .. }) in self.slots.iter_mut().enumerate() {
            let next = now.next_key.is_some_and(|key| input.pressed(key));
            match &mut now.value {
                Value::Number(value, most) => *value = (*value + i32::from(next)) % (*most + 1),
                Value::Tabs(tabs) => tabs.update(input, next),
                Value::Switches(switches) if self.shown.contains(&index) => {
                    switches.update(input, frame_width);
                }
                _ => {}
            }
        }
    }
}
