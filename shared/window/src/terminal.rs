//! Printing, when there may be nobody left to read it.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};

/// Prints a line, and says whether anyone is still reading: `head` stops, and that is no error.
pub fn print(line: impl Display) -> Result<bool> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true).context("cannot print"),
    }
}

/// Prints a line to standard error. `eprintln!` would panic if the terminal had been closed.
pub fn warn(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
