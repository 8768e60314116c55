//! The stage and everyone on it.

use nearmiss::{Circle, Rect, Vec2};
use nearmiss_runtime::{Color, Framebuffer};

use crate::art::{self, Theme};
use crate::camera::{to_screen, view};
use crate::game::Game;
use crate::grid::{cell_rect, cells_under};
use crate::level::Tile;
use crate::tuning::SCREEN;

/// Draws the game in the colours of the stage with this `index`.
pub fn world(frame: &mut Framebuffer, game: &Game, index: usize) {
    let theme = &art::THEMES[index % art::THEMES.len()];
    scenery(frame, theme, game.camera);
    tiles(frame, theme, game);
    for enemy in &game.crowd.awake {
        let corner = to_screen(enemy.body.rect(), game.camera).top_left();
        let stride = (enemy.body.position.x / 6.0) as usize % 2;
        frame.sprite(art::BEETLE.mirrored(enemy.direction < 0.0), corner);
        frame.sprite(art::FEET[stride], corner + Vec2::Y * art::BEETLE.size().y);
    }
    player(frame, game);
}

fn scenery(frame: &mut Framebuffer, theme: &Theme, camera: Vec2) {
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

fn tiles(frame: &mut Framebuffer, theme: &'static Theme, game: &Game) {
    let level = &game.stage.level;
    for cell @ (column, row) in cells_under(view(game.camera, 0.0)) {
        let corner = to_screen(cell_rect(cell), game.camera).top_left();
        match level.tile(cell) {
            Tile::Solid => {
                frame.sprite(theme.tile(), corner);
                if level.tile((column, row - 1)) != Tile::Solid {
                    frame.sprite(theme.topping(), corner);
                }
            }
            Tile::Hidden if game.stage.is_solid(cell) => frame.sprite(art::REVEALED, corner),
            Tile::Hidden if game.frames % 100 >= 85 => frame.sprite(art::TWINKLE, corner + 11.0),
            Tile::Goal => frame.sprite(art::FLAG, corner),
            _ => {}
        }
    }
}

fn player(frame: &mut Framebuffer, game: &Game) {
    let (player, body) = (&game.player, &game.player.body);
    let corner = to_screen(body.rect(), game.camera).top_left();
    let mid_stride = body.velocity.x.abs() > 1.0 && game.frames % 12 < 6;
    let legs = if mid_stride || !body.grounded {
        art::LEGS_APART
    } else {
        art::LEGS_TOGETHER
    };
    frame.sprite(art::ROBOT.mirrored(player.faces_left), corner);
    frame.sprite(
        legs.mirrored(player.faces_left),
        corner + Vec2::Y * art::ROBOT.size().y,
    );
    if player.attack_box().is_some() {
        frame.sprite(art::SPARK, corner + Vec2::X * body.size.x);
        frame.sprite(
            art::SPARK.mirrored(true),
            corner - Vec2::X * art::SPARK.size().x,
        );
    }
}
