//! The players, the ball and the words on the field. Nothing here changes the game.

use nearmiss_runtime::view::prelude::*;

use crate::art;
use crate::backdrop::{MAP, PARK};
use crate::bat::{REACH, SWING_FRAMES};
use crate::game::{Game, State};
use crate::image::Pixel;
use crate::score::{Call, HOME};
use crate::tuning::{BASES, CALL_PAUSE, CALL_SHOWN, HANDS, MOUND, WIND_UP};

const BAT_PAINT: Color = Color::hex(0xffff00);
const SIGN: Rect = Rect::new(20.0, 126.0, 184.0, 56.0);
const TO_PLAY: Prompt = Prompt {
    keys: "Tap or press space to play,",
    fingers: "Tap to play,",
};
const CALL_AT: Vec2 = vec2(112.0, 138.0);

pub fn game(sheet: &mut Sheet, game: &Game, tab: Name) {
    if tab != MAP {
        pitcher(sheet, game);
        batter(sheet, game);
    }
    if tab != PARK {
        bat_paint(sheet, game, BAT_PAINT);
    }
    words(sheet, game, tab);
    if tab != MAP && game.state != State::GameOver {
        runners(sheet, game);
    }
    ball(sheet, game, tab);
}

/// The bat's paint, the part of the field that its frames cover, and the ball's last step.
pub fn hitboxes(sheet: &mut Sheet, game: &Game) {
    sheet.stroke_rect(REACH, PINK);
    bat_paint(sheet, game, PINK);
    if let Some(look) = &game.look {
        sheet.line(look.from, look.to, PINK);
    }
}

fn centered(sheet: &mut Sheet, sprite: Sprite, at: Vec2) {
    sheet.sprite(sprite, at - sprite.size() / 2.0);
}

fn pitcher(sheet: &mut Sheet, game: &Game) {
    let is_winding = game.state == State::WindUp && game.frames > WIND_UP / 2;
    let sprite = if is_winding {
        art::PITCHER_WINDING
    } else {
        art::PITCHER
    };
    centered(sheet, sprite, MOUND - vec2(0.0, 6.0));
}

fn batter(sheet: &mut Sheet, game: &Game) {
    if matches!(game.state, State::Called(Call::Hit(_) | Call::Walk)) {
        return;
    }
    // The bat is drawn down the middle of the wedge that is painted for this frame.
    let degrees: f32 = match game.bat.swing {
        None => 100.0,
        Some(SWING_FRAMES) => -100.0,
        Some(swing) => 52.5 - 15.0 * swing as f32,
    };
    let angle = degrees.to_radians();
    let along = vec2(libm::cosf(angle), libm::sinf(angle));
    let length = if degrees.abs() > 90.0 { 15.0 } else { 24.0 };
    for (side, start) in [
        (-0.9, 8.0),
        (-0.45, 6.0),
        (0.0, 0.0),
        (0.45, 6.0),
        (0.9, 8.0),
    ] {
        let hands = HANDS + along.perp() * side;
        sheet.line(hands + along * start, hands + along * length, art::WOOD);
    }
    sheet.sprite(art::BATTER, HANDS - vec2(9.0, 7.0));
}

fn runners(sheet: &mut Sheet, game: &Game) {
    let progress = game.frames.saturating_sub(CALL_SHOWN) as f32 / (CALL_PAUSE - CALL_SHOWN) as f32;
    for runner in &game.score.runners {
        let run = (runner.base - runner.came_from) as f32;
        let place = runner.came_from as f32 + run * progress;
        let base = (place as usize).min(HOME - 1);
        let at = BASES[base].lerp(BASES[base + 1], place - base as f32);
        let is_striding = run * progress > 0.0 && game.frames % 8 < 4;
        let sprite = if is_striding {
            art::RUNNER_STRIDING
        } else {
            art::RUNNER
        };
        let faces_left = base == 1 || base == 2;
        centered(sheet, sprite.mirrored(faces_left), at - vec2(0.0, 4.0));
    }
}

fn bat_paint(sheet: &mut Sheet, game: &Game, color: Color) {
    for y in REACH.top() as i32..REACH.bottom() as i32 {
        for x in REACH.left() as i32..REACH.right() as i32 {
            if game.bat.covers(Pixel { x, y }) {
                sheet.set_pixel(x, y, color);
            }
        }
    }
}

/// The ball, behind it a dot for each frame of its flight, and a spark when it meets the bat.
fn ball(sheet: &mut Sheet, game: &Game, tab: Name) {
    if !matches!(game.state, State::Flight | State::Called(_)) {
        return;
    }
    let alpha = if tab == PARK { 150 } else { 255 };
    for &point in &game.trail {
        let Pixel { x, y } = Pixel::under(point);
        sheet.set_pixel(x, y, WHITE.with_alpha(alpha));
    }
    if game.ball.was_hit && game.bat.swing != Some(SWING_FRAMES) {
        centered(sheet, art::SPARK, game.ball.position);
    }
    centered(sheet, art::BALL, game.ball.position);
}

fn words(sheet: &mut Sheet, game: &Game, tab: Name) {
    match game.state {
        State::Ready if tab == PARK => sign(sheet, "BATTER UP!"),
        State::GameOver if tab == PARK => sign(sheet, "GAME OVER"),
        State::Called(Call::Hit(_) | Call::Walk) if game.frames > CALL_SHOWN => {}
        State::Called(call) => {
            let text = match call {
                Call::StrikeOut => "STRIKE 3".to_owned(),
                _ => call.name().replace('-', " ").to_ascii_uppercase(),
            };
            let is_good = matches!(call, Call::Hit(_) | Call::Walk);
            let style = bold(if is_good { YELLOW } else { WHITE });
            let style = style.scaled(if tab == PARK { 2 } else { 1 });
            sheet.text(&text, CALL_AT, style.centered().outlined(NIGHT));
        }
        _ => {}
    }
}

fn sign(sheet: &mut Sheet, title: &str) {
    sheet.cover(SIGN, NIGHT);
    sheet.stroke_rect(SIGN, YELLOW);
    let at = |down: f32| SIGN.center() + Vec2::Y * down;
    sheet.text(title, at(-11.0), bold(YELLOW).scaled(2).centered());
    sheet.prompt(TO_PLAY, at(8.0), small(WHITE).centered());
    sheet.text("and again to swing", at(19.0), small(WHITE).centered());
}
