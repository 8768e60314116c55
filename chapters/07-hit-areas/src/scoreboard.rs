//! The panel beside the field: runs, the count and the bases.

use nearmiss_runtime::view::prelude::*;

use crate::score::Score;

const PANEL: Rect = Rect::new(224.0, 0.0, 96.0, 224.0);
const BOARD: Rect = Rect::new(228.0, 4.0, 88.0, 72.0);

pub fn draw(sheet: &mut Sheet, score: &Score, best: u32) {
    sheet.fill_rect(PANEL, NIGHT);
    sheet.fill_rect(BOARD, PAPER);
    let at = |x: f32, y: f32| BOARD.top_left() + vec2(x, y);
    let runs = format!("RUNS {}", score.runs);
    sheet.text(&runs, at(5.0, 4.0), bold(YELLOW));
    sheet.text(&format!("best {best}"), at(5.0, 18.0), small(GREY));

    for (letter, y, lit, lamps, color) in [
        ("B", 38.0, score.balls, 3, GREEN),
        ("S", 50.0, score.strikes, 2, YELLOW),
        ("O", 62.0, score.outs, 3, RED),
    ] {
        sheet.text(letter, at(5.0, y - 5.0), small(WHITE));
        for number in 0..lamps {
            let lamp = Circle::new(at(19.0 + 10.0 * number as f32, y), 4.0);
            if number < lit {
                sheet.fill_circle(lamp, color);
            } else {
                sheet.stroke_circle(lamp, GREY);
            }
        }
    }

    let bases = [at(78.0, 52.0), at(67.0, 41.0), at(56.0, 52.0)];
    for (center, is_taken) in bases.into_iter().zip(score.bases()) {
        let base = Rect::from_center(center, Vec2::splat(8.0));
        if is_taken {
            sheet.fill_rect(base, SKY);
        } else {
            sheet.stroke_rect(base, GREY);
        }
    }
    sheet.fill_rect(Rect::from_center(at(67.0, 63.0), Vec2::splat(4.0)), WHITE);
}
