//! The stage and everyone on it.

use nearmiss::Vec2;
use nearmiss_runtime::Framebuffer;

use crate::art::{self, Theme};
use crate::camera::{to_screen, view};
use crate::game::Game;
use crate::grid::{cell_rect, cells_under};
use crate::level::Tile;
use crate::paint;

/// Draws the game in the colours of the stage with this `index`.
pub fn world(frame: &mut Framebuffer, game: &Game, index: usize) {
    let theme = &art::THEMES[index % art::THEMES.len()];
    paint::scenery(frame, theme, game.camera);
    tiles(frame, theme, game);
    for enemy in &game.crowd.awake {
        let corner = to_screen(enemy.body.rect(), game.camera).top_left();
        let stride = (enemy.body.position.x / 6.0) as usize % 2;
        frame.sprite(art::BEETLE.mirrored(enemy.direction < 0.0), corner);
        frame.sprite(art::FEET[stride], corner + Vec2::Y * art::BEETLE.size().y);
    }
    player(frame, game);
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
    paint::robot(
        frame,
        corner,
        player.faces_left,
        mid_stride || !body.grounded,
    );
    if player.attack_box().is_some() {
        frame.sprite(art::SPARK, corner + Vec2::X * body.size.x);
        frame.sprite(
            art::SPARK.mirrored(true),
            corner - Vec2::X * art::SPARK.size().x,
        );
    }
}
