//! Requests from outside to stop: Ctrl-C, `kill`, and the closing of the terminal.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::Flags;

/// The number of the last signal to arrive, or 0.
pub struct Signals(Arc<AtomicUsize>);

impl Signals {
    /// Makes the signals end the run in good order, where there is something to put in order.
    pub fn catch(flags: &Flags) -> io::Result<Self> {
        let last = Arc::new(AtomicUsize::new(0));
        let catch = |signal| flag::register_usize(signal, last.clone(), signal as usize);
        let saves = flags.record.is_some() || flags.screenshot.is_some();
        if saves || !flags.headless {
            // A second Ctrl-C ends the program at once. The other signals often come in pairs.
            let pressed = Arc::new(AtomicBool::new(false));
            flag::register_conditional_default(SIGINT, pressed.clone())?;
            flag::register(SIGINT, pressed)?;
            catch(SIGINT)?;
            catch(SIGTERM)?;
        }
        #[cfg(unix)]
        if saves && !under_nohup() {
            catch(signal_hook::consts::SIGHUP)?;
        }
        Ok(Self(last))
    }

    pub fn arrived(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }

    /// If a signal has arrived, ends the program as it would have done uncaught.
    pub fn pass_on(&self) -> io::Result<()> {
        match self.0.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => low_level::emulate_default_handler(signal as i32),
        }
    }
}

/// Whether SIGHUP is being ignored, which catching it would undo.
#[cfg(unix)]
fn under_nohup() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|bits| u128::from_str_radix(bits.trim(), 16).ok()) {
        // SIGHUP is signal 1, so it has the lowest bit.
        Some(bits) => bits & 1 == 1,
        // Only Linux has that file. But `nohup` never leaves standard error on a terminal.
        None => !io::stderr().is_terminal(),
    }
}
