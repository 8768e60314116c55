//! The values of a chapter's controls.

mod input;
mod output;

use nearmiss::{Circle, Rect, Vec2};

use super::control::{Control, Value};
use super::hand::Hand;
use super::switches::Switches;
use crate::name::Name;
use crate::{Error, Json, Setting, Setup};

/// Every control of a chapter. A view sees only those that it lists.
///
/// Asking for a control that the view does not list, or for the wrong kind, is a panic that names it.
#[derive(Clone, Debug, Default)]
pub struct Board {
    slots: Vec<Slot>,
    /// Which of the slots the open view lists, in its order.
    shown: Vec<usize>,
    hand: Hand,
    /// The shapes whose boxes the last click was in, though it was not on them.
    near_misses: Vec<Setting>,
}

#[derive(Clone, Debug)]
struct Slot {
    usual: &'static Control,
    now: Control,
}

impl Board {
    /// Where a point is.
    pub fn point(&self, key: Control) -> Vec2 {
        match self.get(&key).value {
            Value::Point(point) => point,
            _ => key.refuse("is not a point"),
        }
    }

    /// Where a rectangle or a picture is.
    pub fn rect(&self, key: Control) -> Rect {
        match self.get(&key).value {
            Value::Rect(rect) | Value::Picture(rect) => rect,
            _ => key.refuse("is not a rectangle"),
        }
    }

    /// Where a circle is.
    pub fn circle(&self, key: Control) -> Circle {
        match self.get(&key).value {
            Value::Circle(circle) => circle,
            _ => key.refuse("is not a circle"),
        }
    }

    /// The value of a number or a slider.
    pub fn number(&self, key: Control) -> i32 {
        (self.get(&key).text().parse()).unwrap_or_else(|_| key.refuse("is not a number"))
    }

    /// Which tab is open.
    pub fn tab(&self, key: Control) -> Name {
        match self.get(&key).value {
            Value::Tabs(tabs) => tabs.names[tabs.open],
            _ => key.refuse("is not a row of tabs"),
        }
    }

    /// Which switches are on.
    pub fn switches(&self, key: Control) -> Switches {
        match self.get(&key).value {
            Value::Switches(switches) => switches,
            _ => key.refuse("is not a row of switches"),
        }
    }

    /// Puts a point somewhere else.
    pub fn set_point(&mut self, key: Control, point: Vec2) {
        let offset = point - self.point(key);
        self.get_mut(&key).shift(offset);
    }

    /// Sets a number.
    pub fn set_number(&mut self, key: Control, number: i32) {
        match &mut self.get_mut(&key).value {
            Value::Number(value, _) => *value = number,
            _ => key.refuse("is not a number"),
        }
    }

    /// Gives a picture another size. It keeps its usual middle, unless its flag has placed it.
    pub fn resize_picture(&mut self, key: Control, size: Vec2, setup: &Setup) -> Result<(), Error> {
        let Value::Picture(usual) = key.value else {
            key.refuse("is not a picture")
        };
        let (control, corner) = (self.get_mut(&key), (usual.center() - size / 2.0).floor());
        control.value = Value::Picture(Rect::from_top_left(corner, size));
        control.read(setup)
    }

    /// Opens one of the chapter's tabs.
    pub fn open(&mut self, name: Name) {
        for slot in &mut self.slots {
            if let Value::Tabs(tabs) = &mut slot.now.value {
                tabs.open = name.place_in(tabs.names);
            }
        }
    }

    /// The board with every view's controls in sight, for a trace that lists them all.
    pub fn whole(&self) -> Self {
        let shown = (0..self.slots.len()).collect();
        Self {
            shown,
            ..self.clone()
        }
    }

    /// A view's state: `fields`, and then each of `keys` under its id.
    pub fn trace(&self, mut fields: Json, keys: &[Control]) -> Json {
        for key in keys {
            fields[key.setting.name] = self.get(key).json();
        }
        fields
    }

    /// Puts `controls` in sight, in place of the last view's.
    pub(crate) fn show(&mut self, controls: &[Control]) {
        let shown = controls.iter().filter_map(|control| self.find(control));
        self.shown = shown.collect();
    }

    /// Adds a control, as its flag has it, unless another view has added it already.
    pub(crate) fn add(&mut self, usual: &'static Control, setup: &Setup) -> Result<(), Error> {
        if let Some(index) = self.find(usual) {
            if self.slots[index].usual.text() != usual.text() {
                usual.refuse("is declared twice, with different values");
            }
            return Ok(());
        }
        let mut now = *usual;
        now.read(setup)?;
        self.slots.push(Slot { usual, now });
        Ok(())
    }

    /// Gives each control that `setup` has a value for that value.
    pub(crate) fn set(&mut self, setup: &Setup) -> Result<(), Error> {
        (self.slots.iter_mut()).try_for_each(|slot| slot.now.read(setup))
    }

    /// Which tab is open, counted from 0.
    pub(crate) fn open_tab(&self) -> Option<usize> {
        self.slots.iter().find_map(|slot| match slot.now.value {
            Value::Tabs(tabs) => Some(tabs.open),
            _ => None,
        })
    }

    fn shown(&self) -> impl Iterator<Item = &Control> {
        self.shown.iter().map(|&index| &self.slots[index].now)
    }

    fn find(&self, key: &Control) -> Option<usize> {
        (self.slots.iter()).position(|slot| slot.now.setting.name == key.setting.name)
    }

    fn index(&self, key: &Control) -> usize {
        let index = self.find(key).filter(|index| self.shown.contains(index));
        index.unwrap_or_else(|| key.refuse("is not in this view's CONTROLS"))
    }

    fn get(&self, key: &Control) -> &Control {
        &self.slots[self.index(key)].now
    }

    fn get_mut(&mut self, key: &Control) -> &mut Control {
        let index = self.index(key);
        &mut self.slots[index].now
    }
}
