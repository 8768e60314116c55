//! Running in a window.

mod app;
mod first_size;
#[cfg(feature = "window")]
mod gpu;
mod keepsake;
mod keyboard;
mod rescue;
mod surface;

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use anyhow::{Result, anyhow};
use winit::event_loop::EventLoop;

use crate::Session;
use app::App;

const LOST: &str = "the window was lost";

pub fn run(session: &Rc<RefCell<Session>>) -> Result<()> {
    let event_loop = without_panic(|| Ok(EventLoop::new()?)).map_err(cannot_open)?;
    rescue::finish_on_exit(session.clone());
    let mut app = App::new(session);
    let ran = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut app)));
    let ran = ran.unwrap_or_else(|panic| {
        // It is too late to press the key that saves a replay.
        let Session { player, flags, .. } = &*session.borrow();
        if player.chapter().is_own && flags.record.is_none() && !player.is_from_a_replay() {
            keepsake::replay(player, "crash");
        }
        panic::resume_unwind(panic)
    });
    app.outcome()?;
    // winit's own error says no more than "Exit Failure".
    ran.map_err(|_| anyhow!("{LOST}: the connection to the display broke"))
}

/// Runs `attempt`, and turns a panic into an error. The window and graphics libraries panic when
/// the system lacks something that they need, or the window has gone.
fn without_panic<T>(attempt: impl FnOnce() -> Result<T>) -> Result<T> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(attempt));
    panic::set_hook(hook);
    result.unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied());
        Err(anyhow!("{}", text.unwrap_or("a library failed")))
    })
}

/// Says why there is no window, and what to do about it.
fn cannot_open(error: anyhow::Error) -> anyhow::Error {
    let full = format!("{error:#}");
    // winit starts its messages with a place in its own source, which is of no use to anyone here.
    let cause = match full.strip_prefix("os error at ") {
        Some(rest) => rest.split_once(": ").map_or(rest, |(_, cause)| cause),
        None => &full,
    };
    let advice = if cause.contains(".so") || cause.to_lowercase().contains("librar") {
        "A system library is missing. On Debian or Ubuntu:\n  \
         sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0\n\
         The book's set-up page has the packages for other systems."
    } else {
        "No display was found. Run this from a desktop, or over `ssh -X`."
    };
    anyhow!(
        "cannot open a window: {cause}\n{advice}\n\
         To run with no window, add: --headless --frames 60 --screenshot frame.png"
    )
}
