//! The numbers that a page's prose can quote from a figure, by name.

use nearmiss::{Circle, Contact, Hit, Rect, Vec2};

use crate::diagram::{number, pair};

/// Each name, with its value as the prose has it.
pub(crate) type Quotes = Vec<(String, String)>;

/// Something that can be quoted. Its parts can be too, as in `ball.centre.x`.
pub trait Quote {
    /// Adds it under this `name`.
    fn quote(&self, name: &str, quotes: &mut Quotes);
}

fn parts(name: &str, quotes: &mut Quotes, parts: &[(&str, &dyn Quote)]) {
    for (part, value) in parts {
        value.quote(&format!("{name}.{part}"), quotes);
    }
}

impl Quote for String {
    fn quote(&self, name: &str, quotes: &mut Quotes) {
        quotes.push((name.to_owned(), self.clone()));
    }
}

impl Quote for f32 {
    fn quote(&self, name: &str, quotes: &mut Quotes) {
        number(*self).quote(name, quotes);
    }
}

impl Quote for Vec2 {
    fn quote(&self, name: &str, quotes: &mut Quotes) {
        pair(*self).quote(name, quotes);
        parts(name, quotes, &[("x", &self.x), ("y", &self.y)]);
    }
}

impl Quote for Rect {
    fn quote(&self, name: &str, quotes: &mut Quotes) {
        let all: &[(&str, &dyn Quote)] = &[
            ("left", &self.left()),
            ("top", &self.top()),
            ("right", &self.right()),
            ("bottom", &self.bottom()),
            ("corner", &self.top_left()),
            ("centre", &self.center()),
            ("size", &self.size()),
        ];
        parts(name, quotes, all);
    }
}

impl Quote for Circle {
    fn quote(&self, name: &str, quotes: &mut Quotes) {
        let (center, radius) = (self.center(), self.radius());
        parts(name, quotes, &[("centre", &center), ("radius", &radius)]);
    }
}

impl Quote for Contact {
    fn quote(&self, name: &str, quotes: &mut Quotes) {
        let all: &[(&str, &dyn Quote)] = &[
            ("normal", &self.normal),
            ("depth", &self.depth),
            ("push", &(self.normal * self.depth)),
        ];
        parts(name, quotes, all);
    }
}

impl Quote for Hit {
    fn quote(&self, name: &str, quotes: &mut Quotes) {
        let Self { time, normal } = self;
        parts(name, quotes, &[("time", time), ("normal", normal)]);
    }
}

impl<T: Quote> Quote for Option<T> {
    fn quote(&self, name: &str, quotes: &mut Quotes) {
        if let Some(value) = self {
            value.quote(name, quotes);
        }
    }
}
