//! Parts for the chapters that are diagrams to drag: squared paper, shapes, labels and tabs.

mod board;
mod hand;
mod labels;
mod marks;
mod slider;
mod tabs;

use nearmiss::{Circle, Contact, Hit, Rect, Vec2};

pub use board::{Board, Piece};
pub use hand::{Draggable, Hand};
pub use labels::Labels;
pub use marks::{
    arrow, banner, circle, contact, dots_where, hatch, hit, paper, point, rect, shape,
};
pub use slider::Slider;
pub use tabs::Tabs;

use crate::{Json, Key, json};

/// The size of a diagram, in pixels.
pub const SIZE: (u32, u32) = (320, 240);

/// The part of a diagram that lies above the tabs.
pub const AREA: Rect = Rect::new(0.0, 0.0, 320.0, 224.0);

/// The controls that every diagram has.
pub const CONTROLS: &[(&str, &str)] = &[
    ("drag", "move a shape"),
    ("arrows", "move the marked shape by one pixel"),
    ("space", "mark the next shape"),
    ("1 2 3 ...", "change the view, or click its tab"),
];

/// The buttons that move a shape by one pixel on a touch screen.
pub const BUTTONS: &[(Key, &str)] = &[
    (Key::Left, "←"),
    (Key::Up, "↑"),
    (Key::Down, "↓"),
    (Key::Right, "→"),
];

/// A number to at most two places, for a caption or a label.
pub fn number(number: f32) -> String {
    // Adding zero turns -0 into 0.
    ((number * 100.0).round() / 100.0 + 0.0).to_string()
}

/// A point or an arrow as `(x, y)`, for a caption or a label.
pub fn pair(point: Vec2) -> String {
    format!("({}, {})", number(point.x), number(point.y))
}

/// A point as `X,Y`, for a scene's arrangement.
pub fn point_text(point: Vec2) -> String {
    format!("{},{}", point.x, point.y)
}

/// A rectangle as `X,Y,W,H`, for a scene's arrangement.
pub fn rect_text(rect: Rect) -> String {
    format!(
        "{},{}",
        point_text(rect.top_left()),
        point_text(rect.size())
    )
}

/// A circle as `X,Y,R`, for a scene's arrangement.
pub fn circle_text(circle: Circle) -> String {
    format!("{},{}", point_text(circle.center()), circle.radius())
}

/// A point as `{"x", "y"}`, for a scene's state.
pub fn point_json(point: Vec2) -> Json {
    json!({ "x": point.x, "y": point.y })
}

/// A rectangle as `{"x", "y", "w", "h"}`, for a scene's state.
pub fn rect_json(rect: Rect) -> Json {
    json!({ "x": rect.left(), "y": rect.top(), "w": rect.width(), "h": rect.height() })
}

/// A hit as `{"time", "normal"}`, or null, for a scene's state.
pub fn hit_json(hit: Option<Hit>) -> Json {
    hit.map_or(
        Json::Null,
        |hit| json!({ "time": hit.time, "normal": point_json(hit.normal) }),
    )
}

/// A contact as `{"normal", "depth", "point"}`, or null, for a scene's state.
pub fn contact_json(contact: Option<Contact>) -> Json {
    contact.map_or(Json::Null, |c| json!({ "normal": point_json(c.normal), "depth": c.depth, "point": point_json(c.point) }))
}
