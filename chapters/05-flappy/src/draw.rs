//! The picture. Nothing here changes the game.

use nearmiss_runtime::view::prelude::*;

use crate::art;
use crate::bird::Bird;
use crate::caption::cause_in_words;
use crate::game::{Cause, Game, State};
use crate::pipes::Pipe;
use crate::tuning::SCREEN;

/// Three quarters of 255.
const VEIL_ALPHA: u8 = 191;
const TO_FLAP: Prompt = Prompt {
    keys: "Click or press space to flap",
    fingers: "Tap to flap",
};
const AGAIN: Prompt = Prompt {
    keys: "Click or press space",
    fingers: "Tap to play again",
};

pub fn game(sheet: &mut Sheet, game: &Game) {
    scenery(sheet, game.frames as f32);
    for &each in &game.pipes {
        pipe(sheet, each);
    }
    bird(sheet, &game.bird);
    match game.state {
        State::Play if game.frames == 0 => {
            banner(sheet, "FLAPPY", 150.0, 8, YELLOW);
            let style = bold(WHITE).scaled(2).centered().outlined(NIGHT);
            sheet.prompt(TO_FLAP, vec2(SCREEN.x / 2.0, 400.0), style);
        }
        State::Play => banner(sheet, &game.score.to_string(), 60.0, 5, WHITE),
        State::GameOver(cause) => game_over(sheet, game, cause),
    }
    if game.bird.inset > 0.0 {
        let (text, style) = (format!("inset {}", game.bird.inset), bold(WHITE).scaled(2));
        sheet.text(&text, Vec2::splat(12.0), style.outlined(NIGHT));
    }
}

pub fn hitboxes(sheet: &mut Sheet, game: &Game) {
    let pipes = game.pipes.iter().map(|pipe| pipe.hitbox());
    for hitbox in pipes.chain([game.bird_hitbox()]) {
        sheet.fill_rect(hitbox, PINK.with_alpha(90));
        outline(sheet, hitbox, PINK);
        let lining = Rect::from_center(hitbox.center(), hitbox.size() - 4.0);
        sheet.stroke_rect(lining, NIGHT);
    }
}

fn game_over(sheet: &mut Sheet, game: &Game, cause: Cause) {
    sheet.fill(BLACK.with_alpha(VEIL_ALPHA));
    outline(sheet, game.bird_hitbox(), YELLOW);
    if let Cause::Pipe(pipe) = cause {
        outline(sheet, pipe.hitbox(), YELLOW.with_alpha(110));
    }
    // The words stand to the right of the bird, so that the crash can be seen.
    let scores = format!("Score {}   Best {}", game.score, game.best);
    for (text, y, scale, color) in [
        ("GAME OVER", 220.0, 6, WHITE),
        (cause_in_words(cause), 295.0, 2, YELLOW),
        (&scores, 345.0, 3, WHITE),
    ] {
        let style = bold(color).scaled(scale).centered();
        sheet.text(text, vec2(530.0, y), style);
    }
    sheet.prompt(AGAIN, vec2(530.0, 410.0), bold(GREY).scaled(2).centered());
}

fn banner(sheet: &mut Sheet, text: &str, y: f32, scale: u8, color: Color) {
    let style = bold(color).scaled(scale).centered().outlined(NIGHT);
    sheet.text(text, vec2(SCREEN.x / 2.0, y), style);
}

/// A border two pixels thick, just inside `rect`.
fn outline(sheet: &mut Sheet, rect: Rect, color: Color) {
    sheet.stroke_rect(rect, color);
    sheet.stroke_rect(rect.grown(-1.0), color);
}

fn bird(sheet: &mut Sheet, bird: &Bird) {
    let corner = bird.picture().top_left();
    if bird.picture().bottom() <= 0.0 {
        let style = bold(YELLOW).scaled(2).outlined(NIGHT);
        let text = format!("^ {:.0} px up", -bird.position.y);
        sheet.text(&text, bird.position.with_y(60.0), style.centered());
    }
    let wing = if bird.velocity.y < -1.5 {
        art::WING_DOWN
    } else {
        art::WING_UP
    };
    sheet.sprite(art::BIRD, corner);
    sheet.sprite(wing, corner + vec2(4.0, 12.0));
}

/// The rim fills the hitbox from side to side, and the tube is a little narrower.
fn pipe(sheet: &mut Sheet, pipe: Pipe) {
    let whole = pipe.hitbox();
    let tube = Rect::from_center(whole.center(), whole.size() - vec2(4.0, 0.0));
    let rim_top = if pipe.is_upper {
        whole.bottom() - 28.0
    } else {
        whole.top()
    };
    for part in [tube, Rect::new(whole.left(), rim_top, whole.width(), 28.0)] {
        let mut left = part.left();
        for (share, color) in art::PIPE_STRIPES {
            let stripe = Rect::new(left, part.top(), share * part.width(), part.height());
            sheet.fill_rect(stripe, Color::hex(color));
            left = stripe.right();
        }
        outline(sheet, part, NIGHT);
    }
}

/// Far things slide past more slowly than near ones, which makes the picture look deep.
fn scenery(sheet: &mut Sheet, time: f32) {
    let band = SCREEN.y / art::SKY_BANDS.len() as f32;
    for (row, color) in art::SKY_BANDS.into_iter().enumerate() {
        let stripe = Rect::new(0.0, row as f32 * band, SCREEN.x, band);
        sheet.fill_rect(stripe, Color::hex(color));
    }
    // A thing that leaves on the left comes back on the right.
    let slide = |x: f32, speed: f32| (x - time * speed).floor().rem_euclid(1200.0) - 200.0;
    for (x, y) in [
        (240.0, 70.0),
        (820.0, 210.0),
        (560.0, 20.0),
        (1100.0, 120.0),
    ] {
        sheet.sprite(art::CLOUD, vec2(slide(x, 0.25), y));
    }
    for (count, speed, y, radius, color) in [
        (5, 0.5, 620.0, 150.0, art::FAR_HILLS),
        (8, 1.0, 625.0, 90.0, art::NEAR_HILLS),
        (30, 2.0, 608.0, 26.0, art::GRASS),
    ] {
        for hill in 0..count {
            let x = slide(1200.0 * hill as f32 / count as f32, speed);
            let swell = 1.0 + 0.1 * (hill * 2 % 3) as f32;
            sheet.fill_circle(Circle::new(vec2(x, y), radius * swell), color);
        }
    }
}
