//! The backdrop and the robot.

use nearmiss::{Circle, Rect, Vec2};
use nearmiss_runtime::{Color, Framebuffer};

use crate::art::{self, Theme};
use crate::tuning::SCREEN;

/// The sky and the hills, for a camera at this place in the world.
pub fn scenery(frame: &mut Framebuffer, theme: &Theme, camera: Vec2) {
    let band = SCREEN.y / theme.sky.len() as f32;
    for (row, color) in theme.sky.into_iter().enumerate() {
        frame.fill_rect(
            Rect::new(0.0, row as f32 * band, SCREEN.x, band),
            Color::hex(color),
        );
    }
    // The further away the hills are, the less they move with the camera.
    for (color, pace, radius) in [(theme.hills[0], 0.2, 150.0), (theme.hills[1], 0.4, 100.0)] {
        let spacing = 1.6 * radius;
        let shift = (camera.x * pace).floor() % spacing;
        for hill in 0..6 {
            let center = Vec2::new(hill as f32 * spacing - shift, SCREEN.y);
            frame.fill_circle(Circle::new(center, radius), Color::hex(color));
        }
    }
}

/// The robot, with its top left at `corner`.
pub fn robot(frame: &mut Framebuffer, corner: Vec2, faces_left: bool, is_striding: bool) {
    let legs = if is_striding {
        art::LEGS_APART
    } else {
        art::LEGS_TOGETHER
    };
    frame.sprite(art::ROBOT.mirrored(faces_left), corner);
    frame.sprite(
        legs.mirrored(faces_left),
        corner + Vec2::Y * art::ROBOT.size().y,
    );
}
