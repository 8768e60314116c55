//! What the chapters are made of. CONTRIBUTING.md shows how to use it, and it may change in any release.
//!
//! A chapter's [`Contents`] lists its views. Each is a [`Diagram`], or a [`View`] if it has a state
//! of its own, as a game does. A view is handed the chapter's `Rules`, which hold the functions being
//! taught. A pitfall swaps one of those for a [`Wrong`] one, and a learner swaps in theirs.

mod any_view;
mod contents;
mod diagram;
mod entry;
mod scene;
mod status;
mod views;

pub use contents::{Contents, List};
pub use diagram::Diagram;
pub use entry::{Entry, View, Wrong};
pub use status::Status;
pub use views::{AnyViews, Views};

/// Everything that a view's file uses.
pub mod prelude {
    pub use nearmiss::*;

    pub use super::{Contents, Diagram, Status, View, Wrong};
    pub use crate::controls::{Board, Control, Handle, SLIDER, Switches};
    pub use crate::diagram::{AREA, ToJson, beside, compared, number, pair};
    pub use crate::name::Name;
    pub use crate::palette::*;
    pub use crate::sheet::{Prompt, Sheet, Verdict};
    pub use crate::{
        Caption, Color, Error, Framebuffer, Input, Json, Key, Rng, Setting, Setup, Sprite,
        TextStyle, json, scene,
    };

    use crate::Font;

    /// A point or an arrow.
    pub const fn vec2(x: f32, y: f32) -> Vec2 {
        Vec2::new(x, y)
    }

    /// The style of a label.
    pub const fn small(color: Color) -> TextStyle {
        TextStyle::new(Font::Small, color)
    }

    /// The style of a title or a score.
    pub const fn bold(color: Color) -> TextStyle {
        TextStyle::new(Font::Bold, color)
    }
}
