//! The functions that JavaScript calls.
//!
//! Only numbers can cross, so text goes through one buffer. To send some, the page calls
//! `resize_text` and writes at the address that it gets. To receive some, it calls a function that
//! fills the buffer, and reads `text_length` bytes at `text_address`. A function that can fail
//! replies with nothing, or with the error, and after an error nothing has changed.

// `no_mangle` counts as unsafe because two exports could clash. There is no other unsafe code here.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::time::Duration;

use nearmiss::{Rect, Vec2};
use nearmiss_runtime::shell::{Chapter, Event, Figure, Framing, Player, Replay};
use nearmiss_runtime::{Error, Framebuffer, Key};

use crate::{CHAPTER, start};

thread_local! {
    static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
    static PICTURE: RefCell<Option<Framebuffer>> = const { RefCell::new(None) };
    static FRAMING: Cell<Framing> = const {
        Cell::new(Framing { crop: None, width: 640.0, is_touch: false })
    };
}

fn chapter() -> Chapter {
    CHAPTER.get().expect("the page calls main first")
}

fn with_player<T>(action: impl FnOnce(&mut Player) -> T) -> T {
    PLAYER.with_borrow_mut(|player| action(player.as_mut().expect("the page starts one first")))
}

fn with_figure<T>(action: impl FnOnce(Figure) -> T) -> T {
    let framing = FRAMING.get();
    with_player(|player| action(Figure { player, framing }))
}

fn received() -> String {
    String::from_utf8_lossy(&TEXT.take()).into_owned()
}

fn reply(text: String) {
    TEXT.set(text.into_bytes());
}

fn begin(replay: Result<Replay, String>) {
    let player = replay.and_then(|replay| Player::new(replay).map_err(|error| error.to_string()));
    let begun = player.map(|player| PLAYER.set(Some(player)));
    reply(begun.err().unwrap_or_default());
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

/// Marks each function for export under its own name.
macro_rules! export {
    ($(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)? $body:block)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $type),*) $(-> $result)? $body
    )*};
}

export! {
    fn resize_text(length: usize) -> *mut u8 {
        TEXT.set(vec![0; length]);
        TEXT.with_borrow_mut(|text| text.as_mut_ptr())
    }
    fn text_address() -> *const u8 { TEXT.with_borrow(|text| text.as_ptr()) }
    fn text_length() -> usize { TEXT.with_borrow(Vec::len) }

    fn start_replay() { begin(start::replay(chapter(), &received())) }
    fn start_arrangement() { begin(start::arrangement(chapter(), &received())) }
    fn start_file() { begin(start::file(with_figure(|figure| figure.beginning()), &TEXT.take())) }

    fn frame_it(width: f32, is_touch: bool, x: f32, y: f32, w: f32, h: f32) {
        FRAMING.set(Framing { crop: (w > 0.0).then(|| Rect::new(x, y, w, h)), width, is_touch });
    }
    fn draw() -> *const u8 {
        let (width, height) = chapter().size;
        PICTURE.with_borrow_mut(|picture| {
            let picture = picture.get_or_insert_with(|| Framebuffer::new(width, height));
            reply(with_figure(|mut figure| figure.draw(picture)));
            picture.bytes().as_ptr()
        })
    }

    fn key(is_down: bool) {
        if let Some(key) = Key::from_name(&received()) {
            with_figure(|mut figure| figure.press(key, is_down));
        }
    }
    fn point(x: i32, y: i32) { with_player(|player| player.send(Event::Move(x, y))) }
    fn grabs(x: f32, y: f32) -> bool { with_figure(|figure| figure.grabs(Vec2::new(x, y))) }
    fn shape_at(x: f32, y: f32) -> i32 {
        with_figure(|figure| figure.shape_at(Vec2::new(x, y)).map_or(-1, |index| index as i32))
    }
    fn drag(index: usize, x: f32, y: f32) { with_figure(|mut f| f.drag(index, Vec2::new(x, y))) }
    fn nudge(index: usize, x: f32, y: f32) { with_figure(|mut f| f.nudge(index, Vec2::new(x, y))) }
    fn set() { change(|mut figure, event| figure.set(event)) }
    fn compare() { change(|figure, event| figure.player.compare(event)) }

    fn updates_due(milliseconds: f64) -> u32 {
        let elapsed = Duration::from_micros((milliseconds * 1000.0) as u64);
        with_player(|player| player.updates_due(elapsed))
    }
    fn step() { with_player(Player::step) }
    fn seek(frame: u32) { with_player(|player| player.seek(frame)) }
    fn keep_seeking() -> bool { with_player(Player::keep_seeking) }
    fn lead_up_to(frame: u32) { with_player(|player| player.lead_up_to(frame)) }
    fn moment() -> u32 { with_player(|player| player.moment()) }
    fn frame() -> u32 { with_player(|player| player.frame()) }
    fn play() { with_figure(|mut figure| figure.play()) }
    fn pause() { with_player(|player| player.set_paused(true)) }
    fn set_slow(slow: bool) { with_player(|player| player.set_slow(slow)) }
    fn set_overlay(on: bool) { with_player(|player| player.overlay = on) }
    fn recording() { reply(with_figure(|figure| figure.recording().to_string())) }
}
