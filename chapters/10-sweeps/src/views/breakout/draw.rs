//! Breakout's picture.

use nearmiss_runtime::view::prelude::*;

use super::game::{Breakout, CORNERS, Side};
use crate::court::{PADDLE, RADIUS, ROOM};

const TAKE_OVER: Prompt = Prompt {
    keys: "Playing itself. Arrows or drag to take over.",
    fingers: "Playing itself. Slide sideways to take over.",
};
const HAND_BACK: Prompt = Prompt {
    keys: "Space lets the paddles play again.",
    fingers: "Auto lets the paddles play again.",
};
const ROWS: [Color; 5] = [PINK, ORANGE, YELLOW, GREEN, SKY];

pub fn breakout(game: &Breakout, sheet: &mut Sheet) {
    sheet.fill(NIGHT);
    for ((side, corner), name) in game.sides.iter().zip(CORNERS).zip(["NAIVE", "SWEPT"]) {
        court(side, corner, sheet);
        words(side, name, corner, sheet);
    }
    let hint = if game.is_automatic {
        TAKE_OVER
    } else {
        HAND_BACK
    };
    sheet.prompt(hint, vec2(160.0, 196.0), small(GREY).centered());
}

fn court(side: &Side, corner: Vec2, sheet: &mut Sheet) {
    let court = &side.court;
    sheet.fill_rect(ROOM.moved(corner), PAPER);
    for (index, solid) in court.solids.iter().enumerate() {
        let color = match index {
            ..PADDLE => GREY,
            PADDLE => WHITE,
            _ => ROWS[(solid.top() / 8.0) as usize % ROWS.len()],
        };
        let solid = solid.moved(corner);
        sheet.fill_rect(solid, color);
        if index >= PADDLE {
            let shadow = Rect::new(solid.left(), solid.bottom(), solid.width(), -1.0);
            sheet.fill_rect(shadow, BLACK.with_alpha(90));
        }
    }
    for (age, path) in side.trail.iter().enumerate() {
        let color = WHITE.with_alpha(130 - 15 * age as u8);
        if let Some(&start) = path.first() {
            sheet.stroke_circle(Circle::new(start + corner, RADIUS), color);
        }
    }
    for &place in &court.tunnels {
        sheet.text("X", place + corner, bold(RED).centered().outlined(BLACK));
    }
    if point_in_rect(court.ball.center(), ROOM) {
        sheet.fill_circle(court.ball.moved(corner), WHITE);
    }
}

fn words(side: &Side, name: &str, corner: Vec2, sheet: &mut Sheet) {
    let at = |x, y| vec2(corner.x + x, y);
    sheet.text(name, at(0.0, 3.0), bold(WHITE));
    let (score, lost, tunnels) = side.counts();
    let color = if tunnels > 0 { RED } else { GREY };
    for (text, place, color) in [
        (format!("tunnels {tunnels}"), at(72.0, 5.0), color),
        (format!("score {score}"), at(0.0, 17.0), GREY),
        (format!("lost {lost}"), at(72.0, 17.0), GREY),
    ] {
        sheet.text(&text, place, small(color));
    }
}

/// The line that each ball's centre has followed.
pub fn hitboxes(game: &Breakout, sheet: &mut Sheet) {
    for (side, corner) in game.sides.iter().zip(CORNERS) {
        for leg in side.trail.iter().flat_map(|path| path.windows(2)) {
            let [from, to] = [leg[0], leg[1]].map(|end| ROOM.closest_point(end) + corner);
            sheet.line(from, to, PINK);
        }
        sheet.stroke_circle(side.court.ball.moved(corner), PINK);
    }
}
