//! The score, the hint and the two endings.

use nearmiss_runtime::view::prelude::*;

use crate::caption::verdict;
use crate::game::{Game, State};
use crate::tuning::SCREEN;

/// The controls are on the screen for this many frames.
const HINT_TIME: u32 = 300;
/// A touch screen has buttons, which need no explaining.
const HINT: Prompt = Prompt {
    keys: "arrows run, space jumps, X attacks",
    fingers: "",
};
const AGAIN: Prompt = Prompt {
    keys: "Press space or click",
    fingers: "Tap to play again",
};

pub fn words(sheet: &mut Sheet, game: &Game, stage: usize, stages: usize) {
    let style = |color: Color, scale: u8| bold(color).scaled(scale).outlined(NIGHT);
    let top_right =
        |text: &str, y: f32, style: TextStyle| vec2(SCREEN.x - 10.0 - style.measure(text).x, y);
    let score = format!("Stage {stage}/{stages}  Beetles {}", game.enemies_left());
    sheet.text(
        &score,
        top_right(&score, 8.0, style(WHITE, 2)),
        style(WHITE, 2),
    );
    if stage == 1 && game.frames < HINT_TIME && game.state == State::Play {
        let style = style(YELLOW, 1);
        sheet.prompt(HINT, top_right(HINT.keys, 40.0, style), style);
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
    ] {
        sheet.text(text, vec2(SCREEN.x / 2.0, y), style.centered());
    }
    sheet.prompt(
        AGAIN,
        vec2(SCREEN.x / 2.0, 200.0),
        style(WHITE, 2).centered(),
    );
}
