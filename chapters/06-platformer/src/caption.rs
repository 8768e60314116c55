//! The words under the picture: what became of the last step on each axis, and of the nearest enemy.

use nearmiss::Rect;
use nearmiss_runtime::Caption;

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
        ));

    let distance = |enemy: &Rect| enemy.center().distance(body.rect().center()) as u32;
    let enemies = game.crowd.awake.iter().map(|enemy| enemy.body.rect());
    match enemies.min_by_key(distance) {
        Some(enemy) if distance(&enemy) < 3 * TILE as u32 => stomp(caption, body, enemy),
        _ => caption,
    }
}

fn stomp(caption: Caption, body: &Body, enemy: Rect) -> Caption {
    let (before, now, top) = (body.before.bottom(), body.rect().bottom(), enemy.top());
    caption
        .clause(
            &format!("to stomp, falling: feet {now:.1} > {before:.1} a frame ago"),
            now > before,
        )
        .clause(
            &format!("to stomp, from above: {before:.1} <= its top {top:.0} + {STOMP_GRACE}"),
            before <= top + STOMP_GRACE,
        )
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
