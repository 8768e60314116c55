//! Two sprites hit only if they share a solid pixel.

use std::sync::Arc;

use nearmiss_runtime::view::prelude::*;

use crate::art::{BLUE_SUIT, ORANGE_SUIT};
use crate::cutout::Cutout;
use crate::pitfalls;
use crate::poses::{KICK, PUNCH};
use crate::rules::Rules;
use crate::sprites::{PLAYER, RIVAL, offset};

const SPRITE: Setting = Setting::file(
    "sprite",
    "A PNG of your own, in place of the blue fighter in the pixels view",
);

#[derive(Clone)]
pub struct Pixels {
    player: Arc<Cutout>,
    rival: Arc<Cutout>,
    /// The mask that the rules give the rival.
    rival_mask: Mask,
}

impl Pixels {
    /// How many pixels the two sprites share, and the verdict.
    fn test(&self, board: &Board) -> (u32, Verdict) {
        let ((dx, dy), mask) = (offset(board), &self.player.mask);
        let area = mask.overlap_area(&self.rival_mask, dx, dy);
        let right = mask.overlaps(&self.rival.mask, dx, dy);
        (area, Verdict::new(area > 0, "Hit", "Miss").against(right))
    }
}

impl View<Rules> for Pixels {
    const NAME: Name = Name::new("pixels");
    const CONTROLS: &[Control] = &[RIVAL, PLAYER];
    const SETTINGS: &[Setting] = &[SPRITE];
    const PITFALLS: &[Wrong<Rules>] = &[pitfalls::UNFLIPPED];

    fn new(setup: &Setup, board: &mut Board, rules: Rules) -> Result<Self, Error> {
        let own = setup.read_bytes(SPRITE, Cutout::from_png)?;
        let player = own.unwrap_or_else(|| Cutout::from_sprite(PUNCH.sprite(BLUE_SUIT, false)));
        board.resize_picture(PLAYER, player.size(), setup)?;
        Ok(Self {
            player: Arc::new(player),
            rival: Arc::new(Cutout::from_sprite(KICK.sprite(ORANGE_SUIT, true))),
            rival_mask: (rules.rival_mask)(&KICK),
        })
    }

    fn set_rules(&mut self, rules: Rules, _: &Board) {
        self.rival_mask = (rules.rival_mask)(&KICK);
    }

    fn update(&mut self, _: &Input, _: &Board) {}

    fn is_still(&self, _: &Board) -> bool {
        true
    }

    fn covers(&self, shape: Control, point: Vec2, board: &Board) -> bool {
        let cutout = if shape == PLAYER {
            &self.player
        } else {
            &self.rival
        };
        let Vec2 { x, y } = point - board.rect(shape).top_left();
        cutout.mask.is_solid(x as i32, y as i32)
    }

    fn caption(&self, board: &Board) -> Caption {
        let ((area, verdict), (dx, dy), own) = (self.test(board), offset(board), &self.player);
        let boxes = format!("at an offset of ({dx}, {dy}), the bounding boxes overlap");
        let count = format!("the count of shared pixels, {area}, is above 0");
        let mut caption = (verdict.caption())
            .clause(&boxes, rects_overlap(board.rect(PLAYER), board.rect(RIVAL)))
            .clause(&count, area > 0)
            .quoting(&[("offset", &vec2(dx as f32, dy as f32))]);
        if let times @ 2.. = own.shrink {
            let note = format!("your sprite has been made {times} times smaller, to fit");
            caption = caption.note(note);
        }
        if own.solid() == 0 {
            caption.note("no pixel of your sprite has an alpha of 128 or more, so none is solid")
        } else if own.solid() == own.mask.width() * own.mask.height() {
            caption.note("your sprite has no see-through background, so its mask is just its box")
        } else {
            caption
        }
    }

    fn draw(&self, sheet: &mut Sheet) {
        let board = sheet.board;
        let (a, b, (dx, dy)) = (board.rect(PLAYER), board.rect(RIVAL), offset(board));
        sheet.paper();
        if rects_overlap(a, b) {
            let [from, to] = [b.top_left(), b.bottom_right()].map(|at| a.closest_point(at));
            sheet.fill_rect(Rect::from_corners(from, to), WHITE.with_alpha(30));
        }
        for (cutout, place, color) in [(&self.player, a, SKY), (&self.rival, b, ORANGE)] {
            cutout.draw(sheet, place.top_left());
            sheet.stroke_rect(place, color.with_alpha(120));
        }
        paint(sheet, &self.player.mask, a, &|x, y| {
            let stripe = if (x + y) % 4 < 3 { YELLOW } else { BLACK };
            self.rival_mask.is_solid(x - dx, y - dy).then_some(stripe)
        });
        sheet.verdict(self.test(board).1);
        sheet.brackets();
    }

    /// The outline of each mask.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        for (mask, key) in [(&self.player.mask, PLAYER), (&self.rival_mask, RIVAL)] {
            paint(sheet, mask, sheet.board.rect(key), &|x, y| {
                let around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
                let is_edge = around.iter().any(|&(x, y)| !mask.is_solid(x, y));
                Some(if is_edge { PINK } else { PINK.with_alpha(70) })
            });
        }
        sheet.controls();
    }

    fn state(&self, board: &Board) -> Json {
        let mut state = board.trace(json!({}), &[PLAYER, RIVAL]);
        state["solid"] = self.player.solid().into();
        state["area"] = self.test(board).0.into();
        state
    }
}

/// Gives each solid pixel of a mask its `color`, if it has one.
fn paint(sheet: &mut Sheet, mask: &Mask, place: Rect, color: &dyn Fn(i32, i32) -> Option<Color>) {
    for y in 0..mask.height() as i32 {
        for x in (0..mask.width() as i32).filter(|&x| mask.is_solid(x, y)) {
            if let Some(color) = color(x, y) {
                sheet.set_pixel(place.left() as i32 + x, place.top() as i32 + y, color);
            }
        }
    }
}
