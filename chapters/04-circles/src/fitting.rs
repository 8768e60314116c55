//! Which shape suits which sprite: three sprites, each in a box and in a circle.

use nearmiss::{Circle, Rect, Vec2, point_in_circle, point_in_rect};
use nearmiss_runtime::diagram;
use nearmiss_runtime::palette::{GREY, PAPER, SKY, WHITE, YELLOW};
use nearmiss_runtime::{Caption, Font, Framebuffer, Sprite, TextStyle};

use crate::art;

const SPRITES: [(&str, Sprite); 3] = [
    ("coin", art::COIN),
    ("crate", art::CRATE),
    ("rocket", art::ROCKET),
];

/// One sprite in one hitbox, which is as wide as the sprite.
#[derive(Clone)]
pub struct Fit {
    name: &'static str,
    sprite: Sprite,
    center: Vec2,
    round: bool,
    /// Of the pixels in the sprite or the hitbox, the percentage that are in both.
    score: u32,
}

impl Fit {
    fn rect(&self) -> Rect {
        Rect::from_center(self.center, self.sprite.size())
    }

    fn circle(&self) -> Circle {
        Circle::new(self.center, self.sprite.size().x / 2.0)
    }

    fn in_hitbox(&self, pixel: Vec2) -> bool {
        let middle = pixel + 0.5;
        if self.round {
            point_in_circle(middle, self.circle())
        } else {
            point_in_rect(middle, self.rect())
        }
    }

    fn in_picture(&self, pixel: Vec2) -> bool {
        let within = pixel + 0.5 - self.rect().top_left();
        within.min_element() >= 0.0 && self.sprite.covers(within.x as u32, within.y as u32)
    }

    fn count_score(&self) -> u32 {
        let (mut both, mut either) = (0, 0);
        for y in -32..32 {
            for x in -32..32 {
                let pixel = self.center + Vec2::new(x as f32, y as f32);
                both += u32::from(self.in_hitbox(pixel) && self.in_picture(pixel));
                either += u32::from(self.in_hitbox(pixel) || self.in_picture(pixel));
            }
        }
        100 * both / either
    }
}

#[derive(Clone)]
pub struct Fitting(Vec<Fit>);

impl Fitting {
    pub fn new() -> Self {
        let mut fits = Vec::new();
        for (round, y) in [(false, 52.0), (true, 156.0)] {
            for (column, (name, sprite)) in SPRITES.into_iter().enumerate() {
                let center = Vec2::new(90.0 + 90.0 * column as f32, y);
                let mut fit = Fit {
                    name,
                    sprite,
                    center,
                    round,
                    score: 0,
                };
                fit.score = fit.count_score();
                fits.push(fit);
            }
        }
        Self(fits)
    }

    /// The sprite whose hitbox holds `point`.
    pub fn hit(&self, point: Vec2) -> Option<&Fit> {
        let near = |fit: &&Fit| (point.x - fit.center.x).abs() <= 32.0;
        self.0.iter().filter(near).find(|fit| fit.in_hitbox(point))
    }

    pub fn caption(&self, point: Vec2) -> Caption {
        let in_picture = self.0.iter().any(|fit| fit.in_picture(point));
        let verdict = match (self.hit(point), in_picture) {
            (Some(fit), true) => format!("A fair hit on the {}", fit.name),
            (Some(fit), false) => format!("A hit on thin air, beside the {}", fit.name),
            (None, true) => "A miss, though it looks like a hit".to_owned(),
            (None, false) => "A fair miss".to_owned(),
        };
        Caption::new(verdict)
            .clause("the point is in a hitbox", self.hit(point).is_some())
            .clause("the point is on a picture", in_picture)
    }

    pub fn draw(&self, frame: &mut Framebuffer, point: Vec2) {
        frame.fill(PAPER);
        let style = TextStyle::new(Font::Small, WHITE).centered();
        for fit in &self.0 {
            let color = if fit.in_hitbox(point) { YELLOW } else { SKY };
            frame.sprite(fit.sprite, fit.rect().top_left());
            if fit.round {
                frame.stroke_circle(fit.circle(), color);
            } else {
                frame.stroke_rect(fit.rect(), color);
            }
            let score = format!("{}% match", fit.score);
            frame.text(&score, fit.center + Vec2::Y * 40.0, style);
        }
        let heading = TextStyle::new(Font::Bold, GREY).centered();
        frame.text("box", Vec2::new(32.0, 52.0), heading);
        frame.text("circle", Vec2::new(32.0, 156.0), heading);
        diagram::point(frame, point, SKY);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_coin_suits_a_circle_and_the_crate_and_rocket_suit_boxes() {
        let scores: Vec<u32> = Fitting::new().0.iter().map(|fit| fit.score).collect();
        let (boxes, circles) = scores.split_at(3);
        assert!(circles[0] > boxes[0] && circles[1] < boxes[1] && circles[2] < boxes[2]);
        // A square is its own box, and a circle covers a quarter of pi of it.
        assert_eq!((boxes[1], circles[1]), (100, 78));
    }
}
