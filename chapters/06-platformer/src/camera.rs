//! Which part of the world is on the screen. A camera is the world position of the screen's top left.

use nearmiss::{Rect, Vec2};

use crate::tuning::SCREEN;

// ANCHOR: follow
/// The camera that has `target` at mid-screen, or as near as `stage` allows.
pub fn follow(target: Vec2, stage: Rect) -> Vec2 {
    let centered = (target - SCREEN / 2.0).round();
    // The `min` comes last, so a low stage sits at the bottom of the screen.
    centered.max(Vec2::ZERO).min(stage.size() - SCREEN)
}
// ANCHOR_END: follow

pub fn to_screen(in_world: Rect, camera: Vec2) -> Rect {
    in_world.moved(-camera)
}

/// The part of the world that is on the screen, or within `margin` of it.
pub fn view(camera: Vec2, margin: f32) -> Rect {
    Rect::from_center(camera + SCREEN / 2.0, SCREEN + 2.0 * margin)
}
