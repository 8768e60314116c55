//! The native shell of the Near Miss course: a chapter's command line, its window and its debugger.

#![forbid(unsafe_code)]

mod flags;
mod headless;
mod session;
#[cfg(feature = "window")]
mod window;

use std::process::ExitCode;

use nearmiss_runtime::Scene;
use nearmiss_runtime::shell::Chapter;

use flags::Flags;
use session::Session;

/// Runs a chapter as its command line asks. This is the whole of a chapter's `main`.
pub fn run<S: Scene>() -> ExitCode {
    run_chapter(Chapter::of::<S>())
}

fn run_chapter(chapter: Chapter) -> ExitCode {
    match play(chapter) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn play(chapter: Chapter) -> anyhow::Result<()> {
    let (flags, replay) = Flags::read(chapter)?;
    let mut session = Session::start(flags, replay)?;
    if !session.flags.questions.is_empty() {
        return session.answer();
    }
    let played = if session.flags.headless {
        headless::run(&mut session)
    } else {
        window::run(&mut session)
    };
    // Whatever was played is saved, even if the window then failed.
    if played.is_ok() || session.player.frame() > 0 {
        session.finish()?;
    }
    played
}

#[cfg(not(feature = "window"))]
mod window {
    pub fn run(_: &mut crate::Session) -> anyhow::Result<()> {
        anyhow::bail!("this build has no window; add --headless, or build with default features")
    }
}
