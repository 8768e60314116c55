//! The measurements of a diagram, and how its numbers are written in a caption and in a trace.

use nearmiss::{Circle, Contact, Hit, Rect, Vec2};

use crate::{Json, json};

/// The size of a diagram, in pixels.
pub const SIZE: (u32, u32) = (320, 240);

/// The part of a diagram that lies above the tabs.
pub const AREA: Rect = Rect::new(0.0, 0.0, 320.0, 224.0);

/// A number to at most two places, for a caption or a label.
pub fn number(number: f32) -> String {
    rounded(number, 2).to_string()
}

/// A number that a caption compares with `limit`. It has more places if two would make them equal.
pub fn beside(number: f32, limit: f32) -> f32 {
    compared(number, limit, 2)[0]
}

/// Both to so many `places`, or to as many more as it takes to show which is the greater.
pub fn compared(a: f32, b: f32, places: u32) -> [f32; 2] {
    let tries = (places..5).map(|places| [a, b].map(|n| rounded(n, places)));
    let mut truthful = tries.filter(|[near_a, near_b]| (near_a == near_b) == (a == b));
    truthful.next().unwrap_or([a, b])
}

/// Adding zero turns -0 into 0.
fn rounded(number: f32, places: u32) -> f32 {
    let scale = 10_u32.pow(places) as f32;
    (number * scale).round() / scale + 0.0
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_rounded_only_as_far_as_its_comparison_stays_true() {
        assert_eq!(beside(0.456, 1.0), 0.46);
        assert_eq!(beside(1.0025, 1.0), 1.003);
        assert_eq!(beside(-1e-7, 0.0), -1e-7);
        assert_eq!(compared(39.96, 40.04, 1), [39.96, 40.04]);
        assert_eq!(compared(39.96, 39.96, 1), [40.0, 40.0]);
    }
}
