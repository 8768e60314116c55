//! Puts cases to a compiled answer, and says what happened when no answer comes back.

use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::Result;
use nearmiss_exercise::marking::{Failure, Reply, Trouble};
use nearmiss_exercise::serve::{MARK, MEMORY_LIMIT};
use nearmiss_exercise::value::{from_line, to_line};

use super::outcome::Status;
use super::process::{Event, Process, limited};

/// The most that one call can print, in bytes.
const OUTPUT_LIMIT: usize = 100_000;
/// Starting is not the answer's own work, and a virus scanner can make it slow.
const START_LIMIT: Duration = Duration::from_secs(30);
/// All the calls together get this many times as long as one does.
const TOTAL_TIMES: u32 = 10;

pub struct Answerer {
    program: PathBuf,
    limit: Duration,
    /// On the calls that came back.
    spent: Duration,
    process: Option<Process>,
    /// During the latest call.
    printed: String,
    /// A fault of ours, or Ctrl-C. The marks then mean nothing.
    error: Option<anyhow::Error>,
}

impl Answerer {
    pub fn new(program: PathBuf, seconds: f64) -> Self {
        Self {
            program,
            limit: Duration::from_secs_f64(seconds),
            spent: Duration::ZERO,
            process: None,
            printed: String::new(),
            error: None,
        }
    }

    pub fn ask(&mut self, case: &[f64]) -> Reply<Status> {
        self.printed.clear();
        let total = self.limit * TOTAL_TIMES;
        if self.spent > total {
            return Err(fatal(
                Status::Timeout,
                format!("its answers took over {total:?} in all"),
            ));
        }
        let line = self.exchange(case).unwrap_or_else(|error| {
            self.error = Some(error);
            Err(fatal(Status::Crash, String::new()))
        })?;
        let Some(message) = line.strip_prefix("panic ") else {
            return Ok(line
                .strip_prefix("answer")
                .and_then(from_line)
                .unwrap_or_default());
        };
        let (kind, detail) = match message.strip_prefix("not yet implemented") {
            Some(rest) => (Status::Unfinished, format!("it reached a todo!(){rest}")),
            None => (Status::Panic, format!("it panicked: {message}")),
        };
        Err(Trouble {
            kind,
            detail,
            is_costly: false,
        })
    }

    /// What the answer prints on a case, as a learner's `println!` or `dbg!` would.
    pub fn printed_for(&mut self, failure: &Failure<Status>) -> String {
        if failure.is_costly() {
            return String::new();
        }
        let _ = self.ask(&failure.case);
        self.printed.clone()
    }

    pub fn finish(self) -> Result<()> {
        self.error.map_or(Ok(()), Err)
    }

    /// After trouble the process is dropped, and the next case gets a new one.
    fn exchange(&mut self, case: &[f64]) -> Result<Result<String, Trouble<Status>>> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => {
                let mut command = limited(&self.program);
                command.current_dir(self.program.parent().unwrap_or(&self.program));
                let mut process = Process::start(command)?;
                if let Err(trouble) = self.listen(&mut process, START_LIMIT)? {
                    return Ok(Err(trouble));
                }
                process
            }
        };
        let start = Instant::now();
        process.send(&to_line(case));
        let reply = self.listen(&mut process, self.limit)?;
        if reply.is_ok() {
            self.spent += start.elapsed();
            self.process = Some(process);
        }
        Ok(reply)
    }

    /// Waits for the next line that is meant for us.
    fn listen(
        &mut self,
        process: &mut Process,
        limit: Duration,
    ) -> Result<Result<String, Trouble<Status>>> {
        let deadline = Instant::now() + limit;
        let trouble = loop {
            match process.next(deadline)? {
                Event::Line(line) => {
                    let (printed, ours) = line.split_once(MARK).unwrap_or((&line, ""));
                    self.printed += printed;
                    if self.printed.len() > OUTPUT_LIMIT {
                        break fatal(
                            Status::Flood,
                            format!("it printed over {} KB", OUTPUT_LIMIT / 1000),
                        );
                    } else if !ours.is_empty() && !ours.ends_with('\n') {
                        break fatal(Status::Flood, "its answer is far too long".to_owned());
                    } else if !ours.is_empty() {
                        return Ok(Ok(ours.trim_end().to_owned()));
                    }
                }
                Event::Ended(status) => break cause_of_death(status, &self.printed),
                Event::TimeUp => {
                    let detail =
                        format!("it had not answered after {limit:?}; is there an endless loop?");
                    break fatal(Status::Timeout, detail);
                }
            }
        };
        Ok(Err(trouble))
    }
}

fn cause_of_death(status: ExitStatus, last_words: &str) -> Trouble<Status> {
    let (kind, detail) = if last_words.contains("has overflowed its stack") {
        (
            Status::StackOverflow,
            "it overflowed its stack; does it call itself for ever?".to_owned(),
        )
    } else if last_words.contains("memory allocation of") {
        (
            Status::OutOfMemory,
            format!("it asked for over {} MiB of memory", MEMORY_LIMIT >> 20),
        )
    } else if let Some(code) = status.code() {
        (
            Status::EarlyExit,
            format!("it ended the program with exit({code}), and gave no answer"),
        )
    } else {
        (Status::Crash, format!("it crashed ({status})"))
    };
    fatal(kind, detail)
}

fn fatal(kind: Status, detail: String) -> Trouble<Status> {
    Trouble {
        kind,
        detail,
        is_costly: true,
    }
}
