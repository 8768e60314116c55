//! The overlay: the shapes that were tested in one update.

use std::cell::RefCell;

use crate::{BLACK, HEIGHT, PINK, Rect, Screen, Shape, Vec2, WIDTH, YELLOW, vec2};

/// An update may test a million pairs. The overlay shows no more shapes than this, and of those
/// that missed, no more than half as many.
const MOST: usize = 4000;

/// Each shape, and whether its test was a hit.
#[derive(Clone, Default)]
pub struct Hitboxes(Vec<(Shape, bool)>);

thread_local! {
    /// It is `None` outside an update.
    static TESTED: RefCell<Option<Hitboxes>> = const { RefCell::new(None) };
}

impl Hitboxes {
    pub fn tested_in(update: impl FnOnce()) -> Self {
        TESTED.set(Some(Self::default()));
        update();
        TESTED.take().unwrap_or_default()
    }

    /// A miss is an outline. A hit is filled in too, and goes on top.
    pub fn draw(&self, screen: &mut Screen) {
        if self.0.is_empty() {
            screen.camera(Vec2::ZERO);
            screen.fill(
                Rect::new(0.0, HEIGHT - 30.0, WIDTH, 30.0),
                BLACK.with_alpha(170),
            );
            screen.text(
                "No shapes were tested in this frame",
                vec2(8.0, HEIGHT - 28.0),
                2,
                PINK,
            );
        }
        for (layer, color) in [(false, PINK), (true, YELLOW)] {
            for (shape, _) in self.0.iter().filter(|(_, is_hit)| *is_hit == layer) {
                if layer {
                    screen.fill(shape, color.with_alpha(90));
                }
                // The line is thick enough for a phone, and its dark edge shows on a pale picture.
                for (inset, ink) in [(3.0, BLACK), (2.0, color), (1.0, color), (0.0, color)] {
                    screen.stroke(shape, inset, ink);
                }
            }
        }
    }
}

pub fn note(shape: impl Into<Shape>, is_hit: bool) {
    TESTED.with_borrow_mut(|tested| {
        let Some(Hitboxes(list)) = tested else { return };
        if list.len() < if is_hit { MOST } else { MOST / 2 } {
            let entry = (shape.into(), is_hit);
            // One shape is often tested against many in a row.
            if !list.iter().rev().take(4).any(|earlier| *earlier == entry) {
                list.push(entry);
            }
        }
    });
}

/// Adds a shape to this frame's hitbox overlay. Call it from `update`.
///
/// Whatever is given to one of this crate's collision tests is there already, so this is for a
/// test that you have written yourself.
///
/// ```
/// # use nearmiss_game::*;
/// fn is_in_the_lava(feet: Vec2) -> bool {
///     show_hitbox(feet);
///     feet.y > 400.0
/// }
/// ```
pub fn show_hitbox(shape: impl Into<Shape>) {
    note(shape, false);
}
