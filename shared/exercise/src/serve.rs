//! The learner's side of a check: a process that reads cases and writes answers, one to a line.
//!
//! It never sees what is expected, so the only way to pass is to give the right answers.

use std::cell::RefCell;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::{process, thread};

pub use cap::Cap;

use crate::value::{Value, from_line, to_line};

/// Starts each of our lines, to tell them from whatever the learner's code prints.
pub const MARK: &str = "\u{1e}nearmiss ";
/// The most that an answer can allocate, in bytes.
pub const MEMORY_LIMIT: usize = 256 << 20;
/// The same on every platform, so that the marks are too.
const STACK_SIZE: usize = 8 << 20;

thread_local! {
    static LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// From now on, a panic prints nothing, and [`attempt`] gives its message.
pub fn catch_panics() {
    panic::set_hook(Box::new(|info| {
        let message = info
            .payload_as_str()
            .unwrap_or("a panic")
            .replace('\n', " ");
        let place = info
            .location()
            .filter(|place| !place.file().contains("/library/"));
        LAST_PANIC.set(
            message + &place.map_or(String::new(), |place| format!(", on line {}", place.line())),
        );
    }));
}

pub fn attempt<T>(function: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(function)).map_err(|_| LAST_PANIC.take())
}

pub fn serve<Arguments: Value, Answer: Value>(function: fn(Arguments) -> Answer) {
    let answer =
        move |case: &[f64]| Arguments::from_numbers(case).map(|case| function(case).to_numbers());
    serve_numbers(&answer);
}

/// This is apart from [`serve`] so that it is compiled once, and not with every answer.
fn serve_numbers(function: &(dyn Fn(&[f64]) -> Option<Vec<f64>> + Sync)) {
    catch_panics();
    let (sender, cases) = mpsc::channel::<String>();
    let answer_each = move || {
        say("ready");
        for case in cases {
            match attempt(|| function(&from_line(&case)?)) {
                Ok(answer) => say(&format!("answer {}", to_line(&answer.unwrap_or_default()))),
                Err(message) => say(&format!("panic {message}")),
            }
        }
    };
    thread::scope(|scope| {
        if thread::Builder::new()
            .stack_size(STACK_SIZE)
            .spawn_scoped(scope, answer_each)
            .is_ok()
        {
            let _ = io::stdin()
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line));
        }
        // The judge has gone, perhaps killed. An answer that is still looping must not outlive it.
        process::exit(0);
    })
}

fn say(line: &str) {
    let _ = io::stdout().write_all(format!("{MARK}{line}\n").as_bytes());
}
