//! The picture. Nothing here changes the game.

use nearmiss::{Circle, Rect, Vec2};
use nearmiss_runtime::palette::{BLACK, GREY, NIGHT, PINK, WHITE, YELLOW};
use nearmiss_runtime::{Color, Font, Framebuffer, TextStyle};

use crate::art;
use crate::bird::Bird;
use crate::caption::cause_in_words;
use crate::game::{Cause, Game, State};
use crate::pipes::Pipe;
use crate::tuning::SCREEN;

/// Three quarters of 255.
const VEIL_ALPHA: u8 = 191;

pub fn game(frame: &mut Framebuffer, game: &Game, best: u32) {
    scenery(frame, game.frames as f32);
    for &each in &game.pipes {
        pipe(frame, each);
    }
    bird(frame, &game.bird);
    match game.state {
        State::Play if game.frames == 0 => {
            banner(frame, "FLAPPY", 150.0, 8, YELLOW);
            banner(frame, "Click or press space to flap", 400.0, 2, WHITE);
        }
        State::Play => banner(frame, &game.score.to_string(), 60.0, 5, WHITE),
        State::GameOver(cause) => game_over(frame, game, cause, best),
    }
    if game.bird.inset > 0.0 {
        let style = TextStyle::new(Font::Bold, WHITE).scaled(2).outlined(NIGHT);
        frame.text(
            &format!("inset {}", game.bird.inset),
            Vec2::splat(12.0),
            style,
        );
    }
}

pub fn hitboxes(frame: &mut Framebuffer, game: &Game) {
    let pipes = game.pipes.iter().map(|pipe| pipe.hitbox());
    for hitbox in pipes.chain([game.bird_hitbox()]) {
        frame.fill_rect(hitbox, PINK.with_alpha(90));
        outline(frame, hitbox, PINK);
        frame.stroke_rect(
            Rect::from_center(hitbox.center(), hitbox.size() - 4.0),
            NIGHT,
        );
    }
}

fn game_over(frame: &mut Framebuffer, game: &Game, cause: Cause, best: u32) {
    frame.fill(BLACK.with_alpha(VEIL_ALPHA));
    outline(frame, game.bird_hitbox(), YELLOW);
    if let Cause::Pipe(pipe) = cause {
        outline(frame, pipe.hitbox(), YELLOW.with_alpha(110));
    }
    // The words stand to the right of the bird, so that the crash can be seen.
    let scores = format!("Score {}   Best {best}", game.score);
    for (text, y, scale, color) in [
        ("GAME OVER", 220.0, 6, WHITE),
        (cause_in_words(cause), 295.0, 2, YELLOW),
        (&scores, 345.0, 3, WHITE),
        ("Click or press space", 410.0, 2, GREY),
    ] {
        let style = TextStyle::new(Font::Bold, color).scaled(scale).centered();
        frame.text(text, Vec2::new(530.0, y), style);
    }
}

fn banner(frame: &mut Framebuffer, text: &str, y: f32, scale: u8, color: Color) {
    let style = TextStyle::new(Font::Bold, color).scaled(scale);
    frame.text(
        text,
        Vec2::new(SCREEN.x / 2.0, y),
        style.centered().outlined(NIGHT),
    );
}

/// A border two pixels thick, just inside `rect`.
fn outline(frame: &mut Framebuffer, rect: Rect, color: Color) {
    frame.stroke_rect(rect, color);
    frame.stroke_rect(Rect::from_center(rect.center(), rect.size() - 2.0), color);
}

fn bird(frame: &mut Framebuffer, bird: &Bird) {
    let corner = bird.picture().top_left();
    if bird.picture().bottom() <= 0.0 {
        let style = TextStyle::new(Font::Bold, YELLOW).scaled(2).outlined(NIGHT);
        let text = format!("^ {:.0} px up", -bird.position.y);
        frame.text(&text, bird.position.with_y(60.0), style.centered());
    }
    let wing = if bird.velocity.y < -1.5 {
        art::WING_DOWN
    } else {
        art::WING_UP
    };
    frame.sprite(art::BIRD, corner);
    frame.sprite(wing, corner + Vec2::new(4.0, 12.0));
}

/// The rim fills the hitbox from side to side, and the tube is a little narrower.
fn pipe(frame: &mut Framebuffer, pipe: Pipe) {
    let whole = pipe.hitbox();
    let tube = Rect::from_center(whole.center(), whole.size() - Vec2::new(4.0, 0.0));
    let rim_top = if pipe.is_upper {
        whole.bottom() - 28.0
    } else {
        whole.top()
    };
    for part in [tube, Rect::new(whole.left(), rim_top, whole.width(), 28.0)] {
        let mut left = part.left();
        for (share, color) in art::PIPE_STRIPES {
            let width = share * part.width();
            frame.fill_rect(
                Rect::new(left, part.top(), width, part.height()),
                Color::hex(color),
            );
            left += width;
        }
        outline(frame, part, NIGHT);
    }
}

/// Far things slide past more slowly than near ones, which makes the picture look deep.
fn scenery(frame: &mut Framebuffer, time: f32) {
    let band = SCREEN.y / art::SKY_BANDS.len() as f32;
    for (row, color) in art::SKY_BANDS.into_iter().enumerate() {
        frame.fill_rect(
            Rect::new(0.0, row as f32 * band, SCREEN.x, band),
            Color::hex(color),
        );
    }
    // A thing that leaves on the left comes back on the right.
    let slide = |x: f32, speed: f32| (x - time * speed).floor().rem_euclid(1200.0) - 200.0;
    for (x, y) in [
        (240.0, 70.0),
        (820.0, 210.0),
        (560.0, 20.0),
        (1100.0, 120.0),
    ] {
        frame.sprite(art::CLOUD, Vec2::new(slide(x, 0.25), y));
    }
    for (count, speed, y, radius, color) in [
        (5, 0.5, 620.0, 150.0, art::FAR_HILLS),
        (8, 1.0, 625.0, 90.0, art::NEAR_HILLS),
        (30, 2.0, 608.0, 26.0, art::GRASS),
    ] {
        for hill in 0..count {
            let x = slide(1200.0 * hill as f32 / count as f32, speed);
            let swell = 1.0 + 0.1 * (hill * 2 % 3) as f32;
            frame.fill_circle(Circle::new(Vec2::new(x, y), radius * swell), color);
        }
    }
}
