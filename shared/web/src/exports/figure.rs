//! What a figure on a page of the book calls.

use std::cell::Cell;

use nearmiss::{Rect, Vec2};
use nearmiss_runtime::Error;
use nearmiss_runtime::shell::{Event, Figure, Framing, Player};

use super::{TEXT, begin, chapter, drawn, received, reply, start, with_player};

thread_local! {
    static FRAMING: Cell<Framing> = const {
        Cell::new(Framing { crop: None, width: 640.0, is_touch: false })
    };
}

fn with_figure<T>(action: impl FnOnce(Figure) -> T) -> T {
    let framing = FRAMING.get();
    with_player(|player| action(Figure { player, framing }))
}

/// Reads `name=value`, and makes that change in one of two ways.
fn change(make: fn(Figure, Event) -> Result<(), Error>) {
    let text = received();
    let (name, value) = text.split_once('=').unwrap_or((&text, ""));
    let made = chapter().change(name, value, name).and_then(|event| {
        with_figure(|figure| make(figure, event)).map_err(|error| error.to_string())
    });
    reply(made.err().unwrap_or_default());
}

export! {
    fn start_replay() { begin(start::replay(chapter(), &received())) }
    fn start_arrangement() { begin(start::arrangement(chapter(), &received())) }
    fn start_file() { begin(start::file(with_figure(|figure| figure.beginning()), &TEXT.take())) }

    fn frame_it(width: f32, is_touch: bool, x: f32, y: f32, w: f32, h: f32) {
        FRAMING.set(Framing { crop: (w > 0.0).then(|| Rect::new(x, y, w, h)), width, is_touch });
    }
    fn draw() -> *const u8 { drawn(|picture| with_figure(|mut figure| figure.draw(picture))) }

    fn grabs(x: f32, y: f32) -> bool { with_figure(|figure| figure.grabs(Vec2::new(x, y))) }
    fn shape_at(x: f32, y: f32) -> i32 {
        with_figure(|figure| figure.shape_at(Vec2::new(x, y)).map_or(-1, |index| index as i32))
    }
    fn drag(index: usize, x: f32, y: f32) { with_figure(|mut f| f.drag(index, Vec2::new(x, y))) }
    fn nudge(index: usize, x: f32, y: f32) { with_figure(|mut f| f.nudge(index, Vec2::new(x, y))) }
    fn set() { change(|mut figure, event| figure.set(event)) }
    fn compare() { change(|figure, event| figure.player.compare(event)) }

    fn seek(frame: u32) { with_player(|player| player.seek(frame)) }
    fn keep_seeking() -> bool { with_player(Player::keep_seeking) }
    fn lead_up_to(frame: u32) { with_player(|player| player.lead_up_to(frame)) }
    fn moment() -> u32 { with_player(|player| player.moment()) }
    fn play() { with_figure(|mut figure| figure.play()) }
    fn pause() { with_player(|player| player.set_paused(true)) }
    fn set_slow(slow: bool) { with_player(|player| player.set_slow(slow)) }
    fn set_overlay(on: bool) { with_player(|player| player.overlay = on) }
    fn recording() { reply(with_figure(|figure| figure.recording().to_string())) }
}
