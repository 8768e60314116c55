//! The words under the picture: what became of the last step on each axis, and of the nearest enemy.

use nearmiss_runtime::view::prelude::*;

use crate::body::Body;
use crate::camera;
use crate::game::{Cause, Game, State};
use crate::tuning::{STOMP_GRACE, TILE};

pub fn explain(game: &Game) -> Caption {
    let body = &game.player.body;
    let (from, step, to) = (body.before.top_left(), body.step, body.position);
    let wanted = from + step;
    let above_or_below = if step.y > 0.0 { "a floor" } else { "a ceiling" };
    let on_screen = camera::to_screen(body.rect(), game.camera).left();
    let caption = Caption::new(verdict(game))
        .clause(
            &format!("x {:.1} {:+.1} is free", from.x, step.x),
            to.x == wanted.x,
        )
        .if_not(&format!("a wall stops it at {:.1}", to.x))
        .clause(
            &format!("y {:.1} {:+.1} is free", from.y, step.y),
            to.y == wanted.y,
        )
        .if_not(&format!("{above_or_below} stops it at {:.1}", to.y))
        .note(format!(
            "world x {:.1} - camera x {} = screen x {on_screen:.1}",
            to.x, game.camera.x
        ))
        .quoting(&[
            ("was", &body.before),
            ("step", &step),
            ("wanted", &body.before.moved(step)),
            ("got", &body.rect()),
            ("camera", &game.camera),
            ("screen", &on_screen),
        ]);

    let distance = |enemy: &Rect| enemy.center().distance(body.rect().center()) as u32;
    let enemies = game.crowd.awake.iter().map(|enemy| enemy.body.rect());
    match enemies.min_by_key(distance) {
        Some(enemy) if distance(&enemy) < 3 * TILE as u32 => stomp(caption, body, enemy),
        _ => caption,
    }
}

fn stomp(caption: Caption, body: &Body, enemy: Rect) -> Caption {
    let (before, now, top) = (body.before.bottom(), body.rect().bottom(), enemy.top());
    let [feet, earlier] = compared(now, before, 1);
    let falling = format!("to stomp, falling: feet {feet} > {earlier} a frame ago");
    let [earlier, limit] = compared(before, top + STOMP_GRACE, 1);
    let its_top = limit - STOMP_GRACE;
    let from_above =
        format!("to stomp, from above: {earlier} <= its top {its_top} + {STOMP_GRACE}");
    caption
        .clause(&falling, now > before)
        .clause(&from_above, before <= top + STOMP_GRACE)
}

pub fn verdict(game: &Game) -> &'static str {
    let body = &game.player.body;
    match game.state {
        State::GameOver(Cause::Fall) => "You fell out of the world",
        State::GameOver(Cause::Enemy) => "An enemy got you",
        State::Cleared => "You reached the goal",
        State::Play if body.grounded => "On the ground",
        State::Play if body.step.y < 0.0 && body.velocity.y == 0.0 => "Bumped the head",
        State::Play => "In the air",
    }
}
