//! A control's value as text: in its flag, in a trace and for a page.

use nearmiss::{Rect, Vec2};

use super::control::{Control, Value};
use super::slider::Slider;
use crate::diagram::ToJson;
use crate::name::Name;
use crate::quote::{Quote, Quotes};
use crate::{Error, Json, Setup};

/// All that a page needs to make a control out of HTML.
pub(crate) struct Described {
    /// `number`, `slider`, `tabs` or `switches`.
    pub kind: &'static str,
    /// Its id is its flag.
    pub name: Name,
    /// As its flag takes it.
    pub value: String,
    /// The least and the most, for a number or a slider that has no options.
    pub range: (i32, i32),
    /// Its tabs, switches or steps.
    pub options: &'static [Name],
}

impl Control {
    /// Takes its value from its flag, if that was given.
    pub(super) fn read(&mut self, setup: &Setup) -> Result<(), Error> {
        let setting = self.setting;
        match &mut self.value {
            Value::Point(point) => *point = setup.point(setting)?.unwrap_or(*point),
            Value::Rect(rect) => *rect = setup.rect(setting, *rect)?,
            Value::Picture(rect) => {
                let corner = setup.point(setting)?.unwrap_or(rect.top_left());
                *rect = Rect::from_top_left(corner, rect.size());
            }
            Value::Circle(circle) => *circle = setup.circle(setting, *circle)?,
            Value::Number(n, most) => *n = setup.integer(setting, 0..=*most)?.unwrap_or(*n),
            Value::Slider(slider) => {
                let given = match setting.options {
                    [] => setup.integer(setting, slider.low..=slider.high)?,
                    _ => setup.option(setting)?.map(|step| step as i32),
                };
                slider.value = given.unwrap_or(slider.value);
            }
            Value::Tabs(tabs) => tabs.open = setup.option(setting)?.unwrap_or(tabs.open),
            Value::Switches(all) => {
                *all = setup
                    .read_line(setting, |off| all.but(off))?
                    .unwrap_or(*all)
            }
        }
        Ok(())
    }

    /// Its value, as its flag takes it.
    pub(super) fn text(&self) -> String {
        let numbers = |point: Vec2| format!("{},{}", point.x, point.y);
        match self.value {
            Value::Point(point) => numbers(point),
            Value::Rect(rect) => numbers(rect.top_left()) + "," + &numbers(rect.size()),
            Value::Picture(rect) => numbers(rect.top_left()),
            Value::Circle(circle) => format!("{},{}", numbers(circle.center()), circle.radius()),
            Value::Number(value, _) | Value::Slider(Slider { value, .. }) => {
                let step = self.setting.options.get(value as usize);
                step.map_or_else(|| value.to_string(), |step| step.id.to_owned())
            }
            Value::Tabs(tabs) => tabs.names[tabs.open].id.to_owned(),
            Value::Switches(switches) => switches.text(),
        }
    }

    /// Its value, for a trace.
    pub(super) fn json(&self) -> Json {
        match self.value {
            Value::Point(point) => point.json(),
            Value::Rect(rect) => rect.json(),
            Value::Picture(rect) => rect.top_left().json(),
            Value::Circle(circle) => circle.json(),
            _ => (self.text().parse::<i32>()).map_or_else(|_| self.text().into(), Json::from),
        }
    }

    /// A shape has a handle in place of this.
    pub(super) fn describe(&self) -> Option<Described> {
        let (kind, range, options) = match self.value {
            Value::Number(_, most) => ("number", (0, most), &[][..]),
            Value::Slider(slider) => ("slider", (slider.low, slider.high), self.setting.options),
            Value::Tabs(tabs) => ("tabs", (0, 0), tabs.names),
            Value::Switches(switches) => ("switches", (0, 0), switches.names),
            _ => return None,
        };
        Some(Described {
            kind,
            name: Name::new(self.setting.name).labelled(self.label),
            value: self.text(),
            range,
            options,
        })
    }

    /// Its value, for a page's prose.
    pub(super) fn quote(&self, quotes: &mut Quotes) {
        let value: &dyn Quote = match &self.value {
            Value::Point(point) => point,
            Value::Rect(rect) | Value::Picture(rect) => rect,
            Value::Circle(circle) => circle,
            _ => &self.text(),
        };
        value.quote(self.setting.name, quotes);
    }
}
