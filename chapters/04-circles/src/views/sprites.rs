//! Which shape suits which sprite: three sprites, each in a box and in a circle.

use std::sync::LazyLock;

use nearmiss_runtime::view::prelude::*;

use crate::art::{COIN, CRATE, ROCKET};
use crate::rules::Rules;
use crate::shapes::{self, POINT};

/// One sprite in one hitbox, which is as wide as the sprite.
struct Fit {
    name: &'static str,
    sprite: Sprite,
    rect: Rect,
    is_round: bool,
}

const FITS: [Fit; 6] = [
    fit("coin", COIN, 90.0, false),
    fit("crate", CRATE, 180.0, false),
    fit("rocket", ROCKET, 270.0, false),
    fit("coin", COIN, 90.0, true),
    fit("crate", CRATE, 180.0, true),
    fit("rocket", ROCKET, 270.0, true),
];
/// Counting pixels is slow, so it is done once.
static SCORES: LazyLock<[u32; 6]> = LazyLock::new(|| FITS.map(|fit| fit.score()));

const fn fit(name: &'static str, sprite: Sprite, x: f32, is_round: bool) -> Fit {
    let (y, size) = (if is_round { 156.0 } else { 52.0 }, sprite.size());
    Fit {
        name,
        sprite,
        rect: Rect::new(x - size.x / 2.0, y - size.y / 2.0, size.x, size.y),
        is_round,
    }
}

impl Fit {
    fn circle(&self) -> Circle {
        Circle::new(self.rect.center(), self.rect.width() / 2.0)
    }

    fn in_hitbox(&self, pixel: Vec2) -> bool {
        if self.is_round {
            point_in_circle(pixel + 0.5, self.circle())
        } else {
            point_in_rect(pixel + 0.5, self.rect)
        }
    }

    fn in_picture(&self, pixel: Vec2) -> bool {
        let within = pixel + 0.5 - self.rect.top_left();
        within.min_element() >= 0.0 && self.sprite.covers(within.x as u32, within.y as u32)
    }

    /// Of the pixels in the sprite or the hitbox, the percentage that are in both.
    fn score(&self) -> u32 {
        let (mut both, mut either) = (0, 0);
        for y in -32..32 {
            for x in -32..32 {
                let pixel = self.rect.center() + vec2(x as f32, y as f32);
                both += u32::from(self.in_hitbox(pixel) && self.in_picture(pixel));
                either += u32::from(self.in_hitbox(pixel) || self.in_picture(pixel));
            }
        }
        100 * both / either
    }
}

/// The sprite whose hitbox holds `point`.
fn hit(point: Vec2) -> Option<&'static Fit> {
    FITS.iter().find(|fit| fit.in_hitbox(point))
}

pub struct Sprites(Vec2);

impl Diagram<Rules> for Sprites {
    const NAME: Name = Name::new("sprites");
    const CONTROLS: &[Control] = &[POINT];

    fn new(board: &Board, _: Rules) -> Self {
        Self(board.point(POINT))
    }

    fn caption(&self) -> Caption {
        let in_picture = FITS.iter().any(|fit| fit.in_picture(self.0));
        let verdict = match (hit(self.0), in_picture) {
            (Some(fit), true) => format!("A fair hit on the {}", fit.name),
            (Some(fit), false) => format!("A hit on thin air, beside the {}", fit.name),
            (None, true) => "A miss, though it looks like a hit".to_owned(),
            (None, false) => "A fair miss".to_owned(),
        };
        Caption::new(verdict)
            .clause("the point is in a hitbox", hit(self.0).is_some())
            .clause("the point is on a picture", in_picture)
    }

    fn draw(&self, sheet: &mut Sheet) {
        sheet.fill(PAPER);
        for (fit, score) in FITS.iter().zip(*SCORES) {
            let color = if fit.in_hitbox(self.0) { YELLOW } else { SKY };
            sheet.sprite(fit.sprite, fit.rect.top_left());
            if fit.is_round {
                sheet.stroke_circle(fit.circle(), color);
            } else {
                sheet.stroke_rect(fit.rect, color);
            }
            let below = fit.rect.center() + Vec2::Y * 40.0;
            sheet.text(&format!("{score}% match"), below, small(WHITE).centered());
        }
        sheet.text("box", vec2(32.0, 52.0), bold(GREY).centered());
        sheet.text("circle", vec2(32.0, 156.0), bold(GREY).centered());
        sheet.point(self.0, SKY);
        sheet.brackets();
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        sheet.dots_where(&|point| hit(point).is_some());
    }

    fn state(&self, board: &Board) -> Json {
        shapes::state(board, hit(self.0).is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_coin_suits_a_circle_and_the_crate_and_rocket_suit_boxes() {
        let (boxes, circles) = SCORES.split_at(3);
        assert!(circles[0] > boxes[0] && circles[1] < boxes[1] && circles[2] < boxes[2]);
        // A square is its own box, and a circle covers a quarter of pi of it.
        assert_eq!((boxes[1], circles[1]), (100, 78));
    }

    #[test]
    fn a_box_round_a_coin_hits_thin_air_and_a_circle_misses_a_crates_corner() {
        let (coin_in_box, crate_in_circle) = (&FITS[0], &FITS[4]);
        let (beside, corner) = (vec2(68.0, 30.0), vec2(158.0, 134.0));
        assert!(coin_in_box.in_hitbox(beside) && !coin_in_box.in_picture(beside));
        assert!(crate_in_circle.in_picture(corner) && !crate_in_circle.in_hitbox(corner));
    }
}
