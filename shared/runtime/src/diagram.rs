//! The measurements of a diagram, and how its numbers are written in a caption and in a trace.

use nearmiss::{Circle, Contact, Hit, Rect, Vec2};

use crate::{Json, json};

/// The size of a diagram, in pixels.
pub const SIZE: (u32, u32) = (320, 240);

/// The part of a diagram that lies above the tabs.
pub const AREA: Rect = Rect::new(0.0, 0.0, 320.0, 224.0);

/// A number to at most two places, for a caption or a label.
pub fn number(number: f32) -> String {
    // Adding zero turns -0 into 0.
    ((number * 100.0).round() / 100.0 + 0.0).to_string()
}

/// A point or an arrow as `(x, y)`, for a caption or a label.
pub fn pair(point: Vec2) -> String {
    format!("({}, {})", number(point.x), number(point.y))
}

/// Something that a view's state can hold.
pub trait ToJson {
    /// How a trace shows it.
    fn json(&self) -> Json;
}

impl ToJson for Vec2 {
    fn json(&self) -> Json {
        json!({ "x": self.x, "y": self.y })
    }
}

impl ToJson for Rect {
    fn json(&self) -> Json {
        json!({ "x": self.left(), "y": self.top(), "w": self.width(), "h": self.height() })
    }
}

impl ToJson for Circle {
    fn json(&self) -> Json {
        json!({ "x": self.center().x, "y": self.center().y, "radius": self.radius() })
    }
}

impl ToJson for Hit {
    fn json(&self) -> Json {
        json!({ "time": self.time, "normal": self.normal.json() })
    }
}

impl ToJson for Contact {
    fn json(&self) -> Json {
        json!({ "normal": self.normal.json(), "depth": self.depth, "point": self.point.json() })
    }
}

impl<T: ToJson> ToJson for Option<T> {
    fn json(&self) -> Json {
        self.as_ref().map_or(Json::Null, T::json)
    }
}
