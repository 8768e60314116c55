//! The hitbox overlay: boxes, the player's trail, and a close-up of its last step.

use std::collections::VecDeque;

use nearmiss::{Circle, Rect, Vec2};
use nearmiss_runtime::palette::{GREY, GRID, NIGHT, ORANGE, PAPER, PINK, RED, SKY, WHITE, YELLOW};
use nearmiss_runtime::{Color, Font, Framebuffer, TextStyle, diagram};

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

pub fn overlay(frame: &mut Framebuffer, game: &Game, trail: &Trail) {
    let screen = |rect: Rect| to_screen(rect, game.camera);
    for cell in cells_under(view(game.camera, 0.0)) {
        if game.stage.level.tile(cell) == Tile::Hidden {
            outline(frame, screen(cell_rect(cell)), PINK);
        }
    }
    for (&now, &earlier) in trail.0.iter().zip(trail.0.iter().skip(1)) {
        dot(frame, screen(earlier).center(), WHITE);
        // Where the player moves by more than its own height, show the gap that it leaves.
        if now.top() > earlier.bottom() {
            outline(frame, screen(earlier), WHITE);
        }
    }
    for enemy in &game.crowd.awake {
        outline(frame, screen(enemy.body.rect()), PINK);
        dot(frame, enemy.next_foothold() - game.camera, YELLOW);
    }
    outline(frame, screen(game.player.body.rect()), PINK);
    if let Some(attack) = game.player.attack_box() {
        outline(frame, screen(attack), PINK);
    }
    if game.state == State::Play {
        frame.paste(&close_up(game), 1);
    }
}

/// A border that shows on both light and dark.
fn outline(frame: &mut Framebuffer, rect: Rect, color: Color) {
    frame.stroke_rect(Rect::from_center(rect.center(), rect.size() + 2.0), NIGHT);
    frame.stroke_rect(rect, color);
}

fn dot(frame: &mut Framebuffer, at: Vec2, color: Color) {
    frame.fill_circle(Circle::new(at.round(), 3.0), NIGHT);
    frame.fill_circle(Circle::new(at.round(), 2.0), color);
}

fn close_up(game: &Game) -> Framebuffer {
    let body = &game.player.body;
    let area = Rect::from_center(body.rect().center(), Vec2::splat(CLOSE_UP / ZOOM));
    let zoomed = |rect: Rect| {
        Rect::from_center((rect.center() - area.top_left()) * ZOOM, rect.size() * ZOOM)
    };

    let mut frame = Framebuffer::new(CLOSE_UP as u32, CLOSE_UP as u32);
    frame.fill(PAPER);
    for cell in cells_under(area) {
        if game.stage.is_solid(cell) {
            diagram::rect(&mut frame, zoomed(cell_rect(cell)), ORANGE);
        } else {
            frame.stroke_rect(zoomed(cell_rect(cell)), GRID);
        }
    }
    for enemy in &game.crowd.awake {
        diagram::rect(&mut frame, zoomed(enemy.body.rect()), RED);
    }
    if let Some(attack) = game.player.attack_box() {
        frame.stroke_rect(zoomed(attack), PINK);
    }
    let (before, wanted) = (zoomed(body.before), zoomed(body.before.moved(body.step)));
    let corners = before.corners();
    diagram::rect(&mut frame, zoomed(body.rect()), SKY);
    for side in 0..4 {
        frame.dashed_line(corners[side], corners[(side + 1) % 4], WHITE);
    }
    frame.stroke_rect(wanted, YELLOW);
    diagram::arrow(&mut frame, before.center(), wanted.center(), YELLOW);

    frame.fill_rect(Rect::new(0.0, CLOSE_UP, CLOSE_UP, -18.0), NIGHT);
    for (word, x, color) in [
        ("was", 30.0, WHITE),
        ("wanted", 100.0, YELLOW),
        ("got", 170.0, SKY),
    ] {
        frame.text(
            word,
            Vec2::new(x, CLOSE_UP - 9.0),
            TextStyle::new(Font::Bold, color).centered(),
        );
    }
    frame.stroke_rect(frame.bounds(), GREY);
    frame
}
