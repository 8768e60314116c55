//! The score, the hint and the two endings.

use nearmiss_runtime::view::prelude::*;

use crate::caption::verdict;
use crate::game::{Game, State};
use crate::tuning::SCREEN;

/// The controls are on the screen for this many frames.
const HINT_TIME: u32 = 300;

pub fn words(sheet: &mut Sheet, game: &Game, stage: usize, stages: usize) {
    let style = |color: Color, scale: u8| bold(color).scaled(scale).outlined(NIGHT);
    let mut top_right = |text: &str, y: f32, style: TextStyle| {
        let left = SCREEN.x - 10.0 - style.measure(text).x;
        sheet.text(text, vec2(left, y), style);
    };
    let score = format!("Stage {stage}/{stages}  Beetles {}", game.enemies_left());
    top_right(&score, 8.0, style(WHITE, 2));
    if stage == 1 && game.frames < HINT_TIME && game.state == State::Play {
        top_right("arrows run, space jumps, X attacks", 40.0, style(YELLOW, 1));
    }

    let title = match game.state {
        State::Play => return,
        State::GameOver(_) => "GAME OVER",
        State::Cleared => "ALL CLEAR!",
    };
    sheet.fill(BLACK.with_alpha(120));
    for (text, y, style) in [
        (title, 110.0, style(WHITE, 4)),
        (verdict(game), 165.0, style(YELLOW, 2)),
        ("Press space or click", 200.0, style(WHITE, 2)),
    ] {
        sheet.text(text, vec2(SCREEN.x / 2.0, y), style.centered());
    }
}
