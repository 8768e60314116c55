//! Marks one answer to one exercise.
//!
//! The answer is compiled alone, into a program that is given cases and writes answers. The checks
//! stay here, so nothing that the program prints can earn a mark, and nothing that it does can stop us.

mod answerer;
mod compiler;
mod forbidden;
pub mod outcome;
pub mod process;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Result, anyhow};
use nearmiss_exercise::marking;

use crate::assignment::Task;
use crate::course::Course;
use crate::files;
use answerer::Answerer;
use compiler::Compiler;
use outcome::{Outcome, Status};

pub struct Judge<'a> {
    course: &'a Course,
    seed: u64,
    /// A folder with a file for each answer that has been marked.
    finished: PathBuf,
    /// When this program was built. The checks are part of it.
    built: Option<SystemTime>,
    /// Made when it is first needed.
    compiler: OnceLock<Result<Compiler>>,
}

impl<'a> Judge<'a> {
    pub fn new(course: &'a Course, seed: u64, finished: PathBuf) -> Self {
        Self {
            course,
            seed,
            finished,
            built: env::current_exe()
                .and_then(|program| program.metadata()?.modified())
                .ok(),
            compiler: OnceLock::new(),
        }
    }

    /// Marks `source`, unless just the same has been marked before. An error is never the answer's fault.
    pub fn recall_or_mark(&self, task: Task, source: &str) -> Result<Outcome> {
        if task.lesson.is_untouched(source)? {
            return Ok(Outcome::without_running(Status::NotStarted, ""));
        }
        let saved = fs::read(self.record(task, source)).unwrap_or_default();
        serde_json::from_slice(&saved).or_else(|_| self.mark(task, source))
    }

    pub fn mark(&self, task: Task, source: &str) -> Result<Outcome> {
        let compiler = self.compiler.get_or_init(|| Compiler::new(self.course));
        let compiler = compiler.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let folder = tempfile::tempdir()?;
        let outcome = match compiler.compile(task.lesson, source, folder.path())? {
            Err(outcome) => outcome,
            Ok(program) => {
                let mut answerer = Answerer::new(program, task.seconds);
                let marks = marking::mark(&task.lesson.exercise, self.seed, &mut |case| {
                    answerer.ask(case)
                });
                let printed = marks
                    .failure
                    .as_ref()
                    .map(|failure| answerer.printed_for(failure));
                answerer.finish()?;
                Outcome::new(marks, &printed.unwrap_or_default())
            }
        };
        files::write(&self.record(task, source), serde_json::to_vec(&outcome)?)?;
        Ok(outcome)
    }

    /// The file is named for all that the outcome depends on.
    fn record(&self, task: Task, source: &str) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        (self.built, self.seed, task.seconds.to_bits(), source).hash(&mut hasher);
        self.finished.join(format!(
            "{}-{:016x}.json",
            task.lesson.name,
            hasher.finish()
        ))
    }
}
