//! The kinds of control, and how each is declared.

use std::ops::RangeInclusive;

use nearmiss::{Circle, Rect, Vec2};

use super::handle::Handle;
use super::slider::Slider;
use super::switches::Switches;
use super::tabs::Tabs;
use crate::name::Name;
use crate::{Key, Setting};

/// One control of a view. Its `id` is its flag, and its `help` is what `--help` says of that.
/// Views that list the same control share its value.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub(crate) setting: Setting,
    pub(super) label: &'static str,
    pub(super) value: Value,
    /// A key that moves it on to its next value, in any view.
    pub(super) next_key: Option<Key>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Value {
    Point(Vec2),
    Rect(Rect),
    /// A rectangle whose flag gives only its top left corner.
    Picture(Rect),
    Circle(Circle),
    /// A number, and the most that it can be.
    Number(i32, i32),
    Slider(Slider),
    Tabs(Tabs),
    Switches(Switches),
}

impl PartialEq for Control {
    fn eq(&self, other: &Self) -> bool {
        self.setting.name == other.setting.name
    }
}

impl Control {
    const fn new(id: &'static str, form: &'static str, help: &'static str, value: Value) -> Self {
        Self {
            setting: Setting::new(id, form, help).live(),
            label: id,
            value,
            next_key: None,
        }
    }

    /// A point to drag.
    pub const fn point(id: &'static str, help: &'static str, x: f32, y: f32) -> Self {
        Self::new(id, "X,Y", help, Value::Point(Vec2::new(x, y)))
    }

    /// A rectangle to drag.
    pub const fn rect(id: &'static str, help: &'static str, [x, y, w, h]: [f32; 4]) -> Self {
        Self::new(id, "X,Y[,W,H]", help, Value::Rect(Rect::new(x, y, w, h)))
    }

    /// A picture to drag: a rectangle whose size is not the reader's to choose.
    pub const fn picture(id: &'static str, help: &'static str, [x, y, w, h]: [f32; 4]) -> Self {
        Self::new(id, "X,Y", help, Value::Picture(Rect::new(x, y, w, h)))
    }

    /// A circle to drag.
    pub const fn circle(id: &'static str, help: &'static str, [x, y, radius]: [f32; 3]) -> Self {
        let circle = Circle::new(Vec2::new(x, y), radius);
        Self::new(id, "X,Y[,R]", help, Value::Circle(circle))
    }

    /// A number from 0 to `most`, which its view shows in a way of its own. It starts at 0.
    /// A page makes it a slider or, if it has under ten values, a row of buttons where 0 is "auto".
    pub const fn number(id: &'static str, help: &'static str, most: i32) -> Self {
        Self::new(id, "N", help, Value::Number(0, most))
    }

    /// A slider.
    pub const fn slider(
        id: &'static str,
        help: &'static str,
        range: RangeInclusive<i32>,
        usual: i32,
    ) -> Self {
        let slider = Slider::new(*range.start(), *range.end(), usual);
        Self::new(id, "N", help, Value::Slider(slider))
    }

    /// A slider that stops only at `steps`, whose ids are numbers.
    pub const fn steps(
        id: &'static str,
        help: &'static str,
        steps: &'static [Name],
        usual: Name,
    ) -> Self {
        let last = steps.len() as i32 - 1;
        Self::slider(id, help, 0..=last, usual.place_in(steps) as i32).with_options(steps)
    }

    /// A row of tabs. A chapter has one such row, which lists its views if it has several.
    pub const fn tabs(
        id: &'static str,
        help: &'static str,
        names: &'static [Name],
        usual: Name,
    ) -> Self {
        let tabs = Tabs::new(names, usual.place_in(names));
        Self::new(id, "NAME", help, Value::Tabs(tabs)).with_options(names)
    }

    /// A row of switches, which all start on. Its flag names those to turn off.
    pub const fn switches(id: &'static str, help: &'static str, names: &'static [Name]) -> Self {
        Self::new(id, "NAMES", help, Value::Switches(Switches::new(names)))
    }

    /// The same control, with a label other than its id.
    pub const fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    /// The same number or tabs, which `key` moves on by one.
    pub const fn next_with(mut self, key: Key) -> Self {
        self.next_key = Some(key);
        self
    }

    /// The same tabs, with only the first `count` in the row. One tab alone makes no row.
    pub(crate) const fn in_row(mut self, count: usize) -> Self {
        assert!(count <= 9, "each tab needs a digit");
        if let Value::Tabs(tabs) = &mut self.value {
            tabs.in_row = if count > 1 { count } else { 0 };
        }
        self
    }

    const fn with_options(mut self, options: &'static [Name]) -> Self {
        self.setting.options = options;
        self
    }

    /// The box that it is picked up by, if it is a shape.
    pub(super) fn bounds(&self) -> Option<Rect> {
        match self.value {
            Value::Point(point) => Some(Rect::from_center(point, Vec2::ZERO)),
            Value::Rect(rect) | Value::Picture(rect) => Some(rect),
            Value::Circle(circle) => Some(circle.bounds()),
            _ => None,
        }
    }

    /// Its handle on a page, if it is a shape.
    pub(super) fn handle(&self) -> Option<Handle> {
        let bounds = self.bounds()?;
        let value = match self.value {
            Value::Circle(circle) => circle.center(),
            _ => bounds.top_left(),
        };
        Some(Handle::new(self.setting, value, bounds))
    }

    pub(super) fn shift(&mut self, offset: Vec2) {
        match &mut self.value {
            Value::Point(point) => *point += offset,
            Value::Rect(rect) | Value::Picture(rect) => *rect = rect.moved(offset),
            Value::Circle(circle) => *circle = circle.moved(offset),
            _ => self.refuse("is not a shape"),
        }
    }

    /// Stops a view that has asked for the wrong thing.
    pub(super) fn refuse(&self, why: &str) -> ! {
        panic!("the control `{}` {why}", self.setting.name)
    }
}
