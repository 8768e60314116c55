//! The stage and everyone on it.

use nearmiss_robot::art::{FLAG, REVEALED, THEMES, Theme};
use nearmiss_robot::paint;
use nearmiss_runtime::view::prelude::*;

use crate::art::{BEETLE, FEET, SPARK, TWINKLE};
use crate::camera::{to_screen, view};
use crate::game::Game;
use crate::grid::{cell_rect, cells_under};
use crate::level::Tile;

/// Draws the game in the colours of the stage with this `index`.
pub fn world(sheet: &mut Sheet, game: &Game, index: usize) {
    let theme = &THEMES[index % THEMES.len()];
    paint::scenery(sheet, theme, game.camera);
    tiles(sheet, theme, game);
    for enemy in &game.crowd.awake {
        let corner = to_screen(enemy.body.rect(), game.camera).top_left();
        let stride = (enemy.body.position.x / 6.0) as usize % 2;
        sheet.sprite(BEETLE.mirrored(enemy.direction < 0.0), corner);
        sheet.sprite(FEET[stride], corner + Vec2::Y * BEETLE.size().y);
    }
    player(sheet, game);
}

fn tiles(sheet: &mut Sheet, theme: &'static Theme, game: &Game) {
    let level = &game.stage.level;
    for cell @ (column, row) in cells_under(view(game.camera, 0.0)) {
        let corner = to_screen(cell_rect(cell), game.camera).top_left();
        match level.tile(cell) {
            Tile::Solid => {
                sheet.sprite(theme.tile(), corner);
                if level.tile((column, row - 1)) != Tile::Solid {
                    sheet.sprite(theme.topping(), corner);
                }
            }
            Tile::Hidden if game.stage.is_solid(cell) => sheet.sprite(REVEALED, corner),
            Tile::Hidden if game.frames % 100 >= 85 => sheet.sprite(TWINKLE, corner + 11.0),
            Tile::Goal => sheet.sprite(FLAG, corner),
            _ => {}
        }
    }
}

fn player(sheet: &mut Sheet, game: &Game) {
    let (player, body) = (&game.player, &game.player.body);
    let corner = to_screen(body.rect(), game.camera).top_left();
    let mid_stride = body.velocity.x.abs() > 1.0 && game.frames % 12 < 6;
    let is_striding = mid_stride || !body.grounded;
    paint::robot(sheet, corner, player.faces_left, is_striding);
    if player.attack_box().is_some() {
        sheet.sprite(SPARK, corner + Vec2::X * body.size.x);
        sheet.sprite(SPARK.mirrored(true), corner - Vec2::X * SPARK.size().x);
    }
}
