//! The words under the picture: chapter 3's four clauses, for the pipe that matters most.

use nearmiss_runtime::view::prelude::*;

use crate::game::{Cause, Game, State};
use crate::pipes::Pipe;
use crate::tuning::SCREEN;

pub fn explain(game: &Game) -> Caption {
    if game.frames == 0 {
        return Caption::new("Ready").note("the collision test will show here as you fly");
    }
    let y = game.bird.position.y;
    let caption = Caption::new(match game.state {
        State::Play if game.bird.picture().bottom() <= 0.0 => "Flying, off the top of the screen",
        State::Play => "Flying",
        State::GameOver(cause) => cause_in_words(cause),
    })
    .clause(
        &format!(
            "on the ground, y {} >= {}",
            compared(y, SCREEN.y, 1)[0],
            SCREEN.y
        ),
        y >= SCREEN.y,
    );

    let Some(pipe) = nearest_pipe(game) else {
        return caption;
    };
    let (a, b) = (game.bird_hitbox(), pipe.hitbox());
    caption
        .edges('x', ("bird's left", a.left()), ("pipe's right", b.right()))
        .edges('x', ("pipe's left", b.left()), ("bird's right", a.right()))
        .edges('y', ("bird's top", a.top()), ("pipe's bottom", b.bottom()))
        .edges('y', ("pipe's top", b.top()), ("bird's bottom", a.bottom()))
        .quoting(&[("bird", &a), ("pipe", &b)])
}

pub fn cause_in_words(cause: Cause) -> &'static str {
    match cause {
        Cause::Ground => "You hit the ground",
        Cause::Pipe(pipe) if pipe.is_upper => "You hit the upper pipe",
        Cause::Pipe(_) => "You hit the lower pipe",
    }
}

fn nearest_pipe(game: &Game) -> Option<Pipe> {
    if let State::GameOver(Cause::Pipe(pipe)) = game.state {
        return Some(pipe);
    }
    let bird = game.bird.position;
    // The nearest pair, and then the nearer pipe of the two.
    let distance = |pipe: &Pipe| (pipe.position - bird).abs().to_array().map(|n| n as u32);
    game.pipes.iter().copied().min_by_key(distance)
}
