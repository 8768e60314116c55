//! The native shell of the Near Miss course: a chapter's command line, its window and its debugger.

#![forbid(unsafe_code)]

mod flags;
mod headless;
mod output_file;
mod outputs;
mod session;
mod signals;
mod terminal;
#[cfg(feature = "software")]
mod window;

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::rc::Rc;

use nearmiss_runtime::Scene;
use nearmiss_runtime::shell::Chapter;

use flags::Flags;
use session::Session;

/// Runs a chapter as its command line asks. This is the whole of a chapter's `main`.
pub fn run<S: Scene>() -> ExitCode {
    run_chapter(Chapter::of::<S>())
}

/// As [`run`], for a chapter that `cargo course play` has prepared, or a game of the reader's own.
#[doc(hidden)]
pub fn run_chapter(chapter: Chapter) -> ExitCode {
    match play(chapter) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::warn(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn play(chapter: Chapter) -> anyhow::Result<()> {
    let (flags, replay) = Flags::read(chapter)?;
    let session = Session::start(flags, replay)?;
    if session.flags.questions.is_empty() {
        play_and_save(session)
    } else {
        session.answer()
    }
}

/// Saves whatever was played, even if the window then failed or the scene panicked.
fn play_and_save(session: Session) -> anyhow::Result<()> {
    let headless = session.flags.headless;
    let session = Rc::new(RefCell::new(session));
    let played = panic::catch_unwind(AssertUnwindSafe(|| {
        if headless {
            headless::run(&mut session.borrow_mut())
        } else {
            window::run(&session)
        }
    }));
    let mut session = session.borrow_mut();
    session.has_begun |= matches!(played, Ok(Ok(())));
    session.finish()?;
    played.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
    if headless {
        // A script must not take a run that was cut short for a whole one.
        session.signals.pass_on()?;
    }
    Ok(())
}

#[cfg(not(feature = "software"))]
mod window {
    pub fn run(_: &std::cell::RefCell<crate::Session>) -> anyhow::Result<()> {
        anyhow::bail!("this build has no window; add --headless, or build with default features")
    }
}

#[cfg(test)]
mod tests;
