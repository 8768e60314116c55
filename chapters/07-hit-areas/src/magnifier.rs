//! A close look at one pixel of the hit map, and at those around it.

use nearmiss_runtime::view::prelude::*;

use crate::area::name;
use crate::backdrop::shade;
use crate::field::Look;
use crate::game::Game;
use crate::image::Pixel;
use crate::tuning::FIELD;

const GLASS: Rect = Rect::new(228.0, 80.0, 88.0, 88.0);
/// How many pixels of the map are shown on each side of the middle one, and how large each is.
const AROUND: i32 = 5;
const CELL: f32 = 8.0;

#[derive(Clone, Default)]
pub struct Magnifier {
    /// The pixel of the map that it was put on. With none, it follows the ball.
    pub chosen: Option<Pixel>,
    pointer: Vec2,
}

impl Magnifier {
    pub fn update(&mut self, input: &Input, game: &Game) {
        if input.pointer() != self.pointer {
            self.pointer = input.pointer();
            self.chosen = pointed_at(self.pointer, game);
        }
        if input.nudge() != Vec2::ZERO {
            self.chosen = Some(Pixel::under(self.pixel(game).corner() + input.nudge()));
        }
    }

    pub fn pixel(&self, game: &Game) -> Pixel {
        let last_seen = game.look.as_ref().and_then(|look| look.pixels().last());
        let under_ball = Pixel::under(game.ball.position * game.field.scale());
        self.chosen.or(last_seen).unwrap_or(under_ball)
    }

    /// For a page. It can be dragged one pixel of the map past each edge.
    pub fn handle(&self, setting: Setting, game: &Game) -> Handle {
        let (value, step) = (self.pixel(game).corner(), 1.0 / game.field.scale());
        Handle {
            step,
            jumps: true,
            range: Rect::from_center(FIELD.center(), FIELD.size() + 2.0 * step),
            ..Handle::new(setting, value, Rect::from_top_left(value * step, step))
        }
    }

    pub fn draw(&self, sheet: &mut Sheet, game: &Game) {
        let middle = self.pixel(game);
        for down in -AROUND..=AROUND {
            for right in -AROUND..=AROUND {
                let pixel = middle.moved(right, down);
                let cell = cell(pixel, middle);
                match game.field.sample(pixel) {
                    Some(sample) => sheet.fill_rect(cell, shade(sample)),
                    None => sheet.line(cell.top_left(), cell.top_left() + CELL - 1.0, GREY),
                }
                sheet.stroke_rect(cell, GREY.with_alpha(40));
            }
        }
        if let Some(look) = &game.look {
            draw_look(sheet, look, middle);
        }
        for (grow, color) in [(4.0, BLACK), (2.0, WHITE)] {
            let ring = Rect::from_center(GLASS.center(), Vec2::splat(CELL + grow));
            sheet.stroke_rect(ring, color);
        }
        draw_readout(sheet, game, middle);
    }

    /// Marks the chosen pixel on the field.
    pub fn draw_sights(&self, sheet: &mut Sheet, game: &Game) {
        let Some(pixel) = self.chosen else { return };
        let at = (pixel.corner() + 0.5) / game.field.scale();
        if point_in_rect(at, FIELD) {
            // On a small map, one pixel is larger than the usual mark.
            let size = (1.0 / game.field.scale() - 2.0).max(Vec2::splat(9.0));
            sheet.stroke_rect(Rect::from_center(at, size + 2.0), BLACK);
            sheet.stroke_rect(Rect::from_center(at, size), WHITE);
        }
    }
}

/// The pixel of the map that is under the pointer.
pub fn pointed_at(pointer: Vec2, game: &Game) -> Option<Pixel> {
    point_in_rect(pointer, FIELD).then(|| game.field.shown_at(Pixel::under(pointer)))
}

fn cell(pixel: Pixel, middle: Pixel) -> Rect {
    let center = GLASS.center() + (pixel.corner() - middle.corner()) * CELL;
    Rect::from_center(center, Vec2::splat(CELL))
}

/// A dot on each pixel that the ball looked at.
fn draw_look(sheet: &mut Sheet, look: &Look, middle: Pixel) {
    let is_shown = |p: &Pixel| (p.x - middle.x).abs() <= AROUND && (p.y - middle.y).abs() <= AROUND;
    for pixel in look.pixels().filter(is_shown) {
        let center = cell(pixel, middle).center();
        sheet.fill_rect(Rect::from_center(center, Vec2::splat(6.0)), BLACK);
        sheet.fill_rect(Rect::from_center(center, Vec2::splat(4.0)), WHITE);
    }
}

fn draw_readout(sheet: &mut Sheet, game: &Game, pixel: Pixel) {
    let mut lines = vec![(format!("x {} y {}", pixel.x, pixel.y), WHITE)];
    match game.field.sample(pixel) {
        Some(sample) => {
            let [r, g, b, a] = sample.rgba;
            lines.extend([
                (format!("byte {}", sample.index), GREY),
                (format!("{r} {g} {b} {a}"), GREY),
                (format!("#{:06x}", sample.color()), WHITE),
                (name(sample.area()).to_owned(), YELLOW),
            ]);
        }
        None => lines.push(("off the map".to_owned(), YELLOW)),
    }
    for (row, (text, color)) in lines.iter().enumerate() {
        let at = vec2(GLASS.left(), GLASS.bottom() + 4.0 + 10.0 * row as f32);
        sheet.text(text, at, small(*color));
    }
}
