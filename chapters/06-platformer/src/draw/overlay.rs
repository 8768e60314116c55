//! The hitbox overlay: boxes, the player's trail, and a close-up of its last step.

use std::collections::VecDeque;

use nearmiss_runtime::view::prelude::*;

use crate::camera::{to_screen, view};
use crate::game::{Game, State};
use crate::grid::{cell_rect, cells_under};
use crate::level::Tile;

const TRAIL_FRAMES: usize = 90;
/// The close-up is this many pixels square, and magnifies this many times.
const CLOSE_UP: f32 = 208.0;
const ZOOM: f32 = 3.0;

/// Where the player has lately been.
#[derive(Clone, Default)]
pub struct Trail(VecDeque<Rect>);

impl Trail {
    pub fn add(&mut self, rect: Rect) {
        self.0.push_front(rect);
        self.0.truncate(TRAIL_FRAMES);
    }
}

pub fn overlay(sheet: &mut Sheet, game: &Game, trail: &Trail) {
    let screen = |rect: Rect| to_screen(rect, game.camera);
    for cell in cells_under(view(game.camera, 0.0)) {
        if game.stage.level.tile(cell) == Tile::Hidden {
            outline(sheet, screen(cell_rect(cell)), PINK);
        }
    }
    for (&now, &earlier) in trail.0.iter().zip(trail.0.iter().skip(1)) {
        dot(sheet, screen(earlier).center(), WHITE);
        // Where the player moves by more than its own height, show the gap that it leaves.
        if now.top() > earlier.bottom() {
            outline(sheet, screen(earlier), WHITE);
        }
    }
    for enemy in &game.crowd.awake {
        outline(sheet, screen(enemy.body.rect()), PINK);
        dot(sheet, enemy.next_foothold() - game.camera, YELLOW);
    }
    outline(sheet, screen(game.player.body.rect()), PINK);
    if let Some(attack) = game.player.attack_box() {
        outline(sheet, screen(attack), PINK);
    }
    if game.state == State::Play {
        let mut picture = Framebuffer::new(CLOSE_UP as u32, CLOSE_UP as u32);
        close_up(&mut Sheet::new(&mut picture, sheet.board), game);
        sheet.paste(&picture, 1);
        for (word, x, color) in [
            ("was", 30.0, WHITE),
            ("wanted", 100.0, YELLOW),
            ("got", 170.0, SKY),
        ] {
            sheet.text(word, vec2(x, CLOSE_UP - 9.0), bold(color).centered());
        }
    }
}

/// A border that shows on both light and dark.
fn outline(sheet: &mut Sheet, rect: Rect, color: Color) {
    sheet.stroke_rect(rect.grown(1.0), NIGHT);
    sheet.stroke_rect(rect, color);
}

fn dot(sheet: &mut Sheet, at: Vec2, color: Color) {
    sheet.fill_circle(Circle::new(at.round(), 3.0), NIGHT);
    sheet.fill_circle(Circle::new(at.round(), 2.0), color);
}

fn close_up(sheet: &mut Sheet, game: &Game) {
    let body = &game.player.body;
    let area = Rect::from_center(body.rect().center(), Vec2::splat(CLOSE_UP / ZOOM));
    let zoomed = |rect: Rect| {
        Rect::from_center((rect.center() - area.top_left()) * ZOOM, rect.size() * ZOOM)
    };

    sheet.fill(PAPER);
    for cell in cells_under(area) {
        if game.stage.is_solid(cell) {
            sheet.rect(zoomed(cell_rect(cell)), ORANGE);
        } else {
            sheet.stroke_rect(zoomed(cell_rect(cell)), GRID);
        }
    }
    for enemy in &game.crowd.awake {
        sheet.rect(zoomed(enemy.body.rect()), RED);
    }
    if let Some(attack) = game.player.attack_box() {
        sheet.stroke_rect(zoomed(attack), PINK);
    }
    let (before, wanted) = (zoomed(body.before), zoomed(body.before.moved(body.step)));
    sheet.rect(zoomed(body.rect()), SKY);
    sheet.dashed_rect(before, WHITE);
    sheet.stroke_rect(wanted, YELLOW);
    sheet.arrow(before.center(), wanted.center(), YELLOW);

    sheet.fill_rect(Rect::new(0.0, CLOSE_UP, CLOSE_UP, -18.0), NIGHT);
    sheet.stroke_rect(Rect::new(0.0, 0.0, CLOSE_UP, CLOSE_UP), GREY);
}
