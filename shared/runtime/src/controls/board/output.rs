//! A board's controls as a window draws them, as a page is told of them, and as a link holds them.

use super::{Board, Slot};
use crate::controls::Described;
use crate::controls::control::Value;
use crate::{Framebuffer, Setting};

impl Board {
    /// The tabs, and the open view's controls.
    pub fn describe(&self) -> Vec<Described> {
        let slots = self.slots.iter().enumerate();
        let in_sight = slots.filter(|&(index, _)| self.is_in_sight(index));
        in_sight.map(|(_, slot)| slot.now.describe()).collect()
    }

    /// The flags that would put back what is in sight, and whatever else has been changed.
    /// A chapter with no shapes has nothing worth a link.
    pub(crate) fn arrangement(&self) -> Vec<(Setting, String)> {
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
