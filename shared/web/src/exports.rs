//! The functions that JavaScript calls.
//!
//! Only numbers can cross, so text goes through one buffer. To send some, the page calls
//! `resize_text` and writes at the address that it gets. To receive some, it calls a function that
//! fills the buffer, and reads `text_length` bytes at `text_address`.

// `no_mangle` counts as unsafe because two exports could clash. There is no other unsafe code here.
#![allow(unsafe_code)]

use std::cell::RefCell;

use nearmiss::Vec2;
use nearmiss_runtime::Key;
use nearmiss_runtime::shell::{Chapter, Event, Player};

use crate::CHAPTER;
use crate::figure::{self, Figure};

thread_local! {
    static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static FIGURE: RefCell<Option<Figure>> = const { RefCell::new(None) };
}

fn chapter() -> Chapter {
    CHAPTER.get().expect("the page calls main first")
}

fn with_figure<T>(action: impl FnOnce(&mut Figure) -> T) -> T {
    FIGURE
        .with_borrow_mut(|figure| action(figure.as_mut().expect("the page starts a figure first")))
}

fn with_player<T>(action: impl FnOnce(&mut Player) -> T) -> T {
    with_figure(|figure| action(&mut figure.player))
}

fn received() -> String {
    String::from_utf8_lossy(&TEXT.take()).into_owned()
}

fn reply(text: String) {
    TEXT.set(text.into_bytes());
}

/// Replies with nothing, or with the error. After an error the old figure is still there.
fn begin(figure: Result<Figure, String>) {
    reply(
        figure
            .map(|figure| FIGURE.set(Some(figure)))
            .err()
            .unwrap_or_default(),
    );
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

    fn describe() { reply(figure::describe(chapter())) }
    fn start_replay() { begin(Figure::from_replay(chapter(), &TEXT.take())) }
    fn start_arrangement() { begin(Figure::from_arrangement(chapter(), &received())) }

    fn key(down: bool) {
        if let Some(key) = Key::from_name(&received()) {
            with_player(|player| player.send(if down { Event::Press(key) } else { Event::Release(key) }));
        }
    }
    fn point(x: i32, y: i32) { with_player(|player| player.send(Event::Move(x, y))) }
    fn release_all() { with_player(Player::release_all) }
    fn grabs(x: f32, y: f32) -> bool { with_player(|player| player.grabs(Vec2::new(x, y))) }

    fn tick(milliseconds: f64, stop: u32) { with_figure(|figure| figure.tick(milliseconds, stop)) }
    fn step() { with_player(Player::step) }
    fn seek(frame: u32) { with_player(|player| player.seek(frame)) }
    fn restart() { with_player(Player::restart) }
    fn set_paused(paused: bool) { with_player(|player| player.set_paused(paused)) }
    fn stop_waiting() { with_player(Player::stop_waiting) }
    fn set_slow(slow: bool) { with_player(|player| player.set_slow(slow)) }
    fn set_overlay(on: bool) { with_player(|player| player.overlay = on) }
    fn set_pitfall() {
        let pitfall = chapter().pitfall(&received()).unwrap_or(None);
        with_player(|player| player.send(Event::Pitfall(pitfall)));
    }

    fn frame() -> u32 { with_player(|player| player.frame()) }
    fn oldest_frame() -> u32 { with_player(|player| *player.reach().start()) }
    fn furthest_frame() -> u32 { with_player(|player| *player.reach().end()) }
    fn is_paused() -> bool { with_player(|player| player.is_paused()) }
    fn is_slow() -> bool { with_player(|player| player.is_slow()) }
    fn is_still() -> bool { with_player(|player| player.is_still()) }
    fn is_busy() -> bool { with_player(|player| player.is_busy()) }
    fn pitfall() { reply(with_player(|player| player.pitfall().map_or("none", |on| on.name()).into())) }
    fn caption() { reply(with_player(|player| player.caption().to_string())) }
    fn recording() { reply(with_player(|player| player.recording().to_string())) }
    fn view() { reply(with_figure(|figure| figure.view())) }
    fn arrangement() { reply(with_figure(|figure| figure.arrangement())) }
    fn draw() -> *const u8 {
        with_figure(|Figure { player, frame }| {
            player.draw(frame);
            frame.bytes().as_ptr()
        })
    }
}
