//! A board's controls as a window draws them, as a page is told of them, and as a link holds them.

use nearmiss::{Rect, Vec2};

use super::{Board, Slot};
use crate::controls::control::Value;
use crate::controls::{Control, Described, Handle, SLIDER, Switches};
use crate::diagram::AREA;
use crate::quote::Quotes;
use crate::{Framebuffer, Setting};

impl Board {
    /// The tabs, and the open view's controls.
    pub(crate) fn describe(&self) -> Vec<Described> {
        let slots = self.slots.iter().enumerate();
        let in_sight = slots.filter(|&(index, _)| self.is_in_sight(index));
        in_sight
            .filter_map(|(_, slot)| slot.now.describe())
            .collect()
    }

    /// A handle for each of the view's shapes.
    pub fn handles(&self) -> Vec<Handle> {
        self.shown().filter_map(Control::handle).collect()
    }

    /// The handle of one shape.
    pub fn handle(&self, key: Control) -> Handle {
        (self.get(&key).handle()).unwrap_or_else(|| key.refuse("is not a shape"))
    }

    pub(crate) fn quote(&self, quotes: &mut Quotes) {
        self.shown().for_each(|control| control.quote(quotes));
    }

    /// What is left of a picture of this `size` without the window's controls. The paper of a
    /// diagram goes on under its slider.
    pub(crate) fn free_area(&self, size: Vec2, is_on_paper: bool) -> Rect {
        let (mut top, mut bottom) = (0.0, size.y);
        for (index, slot) in self.slots.iter().enumerate() {
            match slot.now.value {
                _ if !self.is_in_sight(index) => {}
                Value::Tabs(_) => bottom = bottom.min(AREA.bottom()),
                Value::Slider(_) if !is_on_paper => bottom = bottom.min(SLIDER.top()),
                Value::Switches(_) => top = Switches::BAR,
                _ => {}
            }
        }
        Rect::new(0.0, top, size.x, bottom - top)
    }

    /// The flags that would put back what is in sight, and whatever else has been changed.
    /// A chapter with no shapes has nothing worth a link.
    pub fn arrangement(&self) -> Vec<(Setting, String)> {
        let mut settings = Vec::new();
        if self.slots.iter().any(|slot| slot.now.bounds().is_some()) {
            for (index, Slot { usual, now }) in self.slots.iter().enumerate() {
                if self.is_in_sight(index) || now.text() != usual.text() {
                    settings.push((now.setting, now.text()));
                }
            }
        }
        settings
    }

    pub(crate) fn draw_brackets(&self, frame: &mut Framebuffer) {
        self.hand.draw(frame);
    }

    /// Draws the view's slider or switches.
    pub(crate) fn draw_own(&self, frame: &mut Framebuffer) {
        for control in self.shown() {
            match control.value {
                Value::Slider(slider) => {
                    slider.draw(frame, &format!("{} {}", control.label, control.text()));
                }
                Value::Switches(switches) => switches.draw(frame),
                _ => {}
            }
        }
    }

    pub(crate) fn draw_tabs(&self, frame: &mut Framebuffer) {
        for slot in &self.slots {
            if let Value::Tabs(tabs) = slot.now.value {
                tabs.draw(frame);
            }
        }
    }

    fn is_in_sight(&self, index: usize) -> bool {
        self.shown.contains(&index) || matches!(self.slots[index].now.value, Value::Tabs(_))
    }
}
