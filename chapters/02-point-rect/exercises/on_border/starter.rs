//! # The window's border
//!
//! The player can resize the game's map `window` by dragging its border. The border lies just
//! inside the window, and is `thickness` wide on all four sides. There is always some room left in
//! the middle.
//!
//! A `click` is on the border if it is in the window but not in that middle. Both are half-open, as
//! in `point_in_rect`. So if a window runs from 1 to 9 and its border is 2 thick, 1 and 7 are on
//! the border, and 3 and 9 are not.
//!
//! The function below went out in the game, and players have sent in two complaints:
//!
//! - "I can drag the left side and the top, but not the right side or the bottom."
//! - "I clicked on my castle, nowhere near the map, and the map changed size."
//!
//! Find both bugs, and mend them. `!` means "not": it turns true into false, and false into true.

use nearmiss::{Rect, Vec2, point_in_rect};

pub fn on_border(click: Vec2, window: Rect, thickness: f32) -> bool {
    let middle = Rect::new(
        window.left() + thickness,
        window.top() + thickness,
        window.width() - thickness,
        window.height() - thickness,
    );
    !point_in_rect(click, middle)
}
