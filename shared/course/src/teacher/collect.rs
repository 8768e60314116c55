//! Finds the answers in one student's files. Nothing else of theirs is used, and nothing is changed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use super::names::{self, Kind};
use super::roster::file_name;
use super::unzip::{UNPACKED_LIMIT, unzip};
use crate::course::{Course, Lesson};
use crate::files::{self, TEXT_LIMIT};
use crate::judge::outcome::{Outcome, Status};
use crate::terminal::plain;

/// How many zips can be one inside another.
const DEEPEST: usize = 3;
/// More notes or candidates than this would tell a teacher nothing new.
const MOST_KEPT: usize = 10;

pub struct Submission<'a> {
    course: &'a Course,
    /// For each exercise, every different answer.
    candidates: BTreeMap<&'static str, Vec<Candidate>>,
    /// What a teacher should know about files that were not used.
    pub notes: Vec<String>,
    room: u64,
}

struct Candidate {
    place: String,
    /// The text, or why it cannot be read.
    source: Result<String, String>,
}

impl<'a> Submission<'a> {
    pub fn read(course: &'a Course, paths: &[PathBuf]) -> Self {
        let mut submission = Self {
            course,
            candidates: BTreeMap::new(),
            notes: Vec::new(),
            room: UNPACKED_LIMIT,
        };
        for path in paths {
            submission.search(path, &file_name(path), 0);
        }
        submission
    }

    /// The student's answer to an exercise, or else why there is none to mark.
    pub fn answer(&self, lesson: &Lesson) -> Result<Result<&str, Outcome>> {
        let all = self
            .candidates
            .get(lesson.name)
            .map_or(&[][..], Vec::as_slice);
        // An untouched starter beside an answer is no rival to it.
        let mut rivals = Vec::new();
        for candidate in all {
            if !candidate
                .source
                .as_ref()
                .map_or(Ok(false), |source| lesson.is_untouched(source))?
            {
                rivals.push(candidate);
            }
        }
        let (status, detail) = match rivals[..] {
            [] if all.is_empty() => (
                Status::Missing,
                format!("There is no file {}.rs.", lesson.name),
            ),
            [] => (Status::NotStarted, String::new()),
            [
                Candidate {
                    source: Ok(source), ..
                },
            ] => return Ok(Ok(source)),
            [
                Candidate {
                    source: Err(cause),
                    place,
                },
            ] => (Status::Unreadable, format!("{place} {cause}.")),
            _ => {
                let places: Vec<&str> = rivals
                    .iter()
                    .map(|candidate| candidate.place.as_str())
                    .collect();
                (
                    Status::TwoCandidates,
                    format!("These differ, so none was marked:\n{}", places.join("\n")),
                )
            }
        };
        Ok(Err(Outcome::without_running(status, &detail)))
    }

    /// `shown` is what to call `top` in a report, and `depth` is the number of zips that it is in.
    fn search(&mut self, top: &Path, shown: &str, depth: usize) {
        let walk = WalkDir::new(top).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| {
            entry.depth() == 0 || !names::is_clutter(&file_name(entry.path()))
        }) {
            let path = entry
                .as_ref()
                .map_or_else(|error| error.path().unwrap_or(top), |entry| entry.path());
            let parts = path.strip_prefix(top).unwrap_or(path).iter();
            let place = parts.fold(shown.to_owned(), |place, part| {
                place + "/" + &file_name(Path::new(part))
            });
            match &entry {
                // A link could lead to another student's answer, or to the solution.
                Ok(entry) if entry.path_is_symlink() && entry.depth() > 0 => {
                    self.note(format!("{place} is a link, and was not followed."));
                }
                Ok(_) if path.is_file() => self.take(path, place, depth),
                Ok(_) => {}
                Err(_) => self.note(format!("{place} cannot be read.")),
            }
        }
    }

    fn take(&mut self, path: &Path, place: String, depth: usize) {
        match names::kind(self.course, &file_name(path)) {
            Kind::Answer { lesson, .. } => {
                let is_huge = path.metadata().is_ok_and(|file| file.len() > TEXT_LIMIT);
                let cause = if is_huge {
                    "is over the limit of 1 MiB"
                } else {
                    "cannot be read"
                };
                let source = files::read_text(path).map_err(|_| cause.to_owned());
                let known = self.candidates.entry(lesson.name).or_default();
                let trimmed = |source: &Result<String, String>| {
                    source.clone().map(|text| text.trim().to_owned())
                };
                if known.len() < MOST_KEPT
                    && known
                        .iter()
                        .all(|other| trimmed(&other.source) != trimmed(&source))
                {
                    known.push(Candidate { place, source });
                }
            }
            Kind::Zip if depth == DEEPEST => self.note(format!(
                "{place} is inside {DEEPEST} other zips, and was not opened."
            )),
            Kind::Zip => match unzip(self.course, path, &mut self.room) {
                Ok(folder) => self.search(folder.path(), &place, depth + 1),
                Err(error) => self.note(format!("{place} cannot be opened: {error}.")),
            },
            Kind::OtherArchive => self.note(format!(
                "{place} was not opened. Unpack it, and grade again."
            )),
            // A whole checkout is full of other Rust.
            Kind::OtherRust
                if !["/chapters/", "/shared/", "/book/", "/tests/"]
                    .iter()
                    .any(|part| place.contains(part)) =>
            {
                self.note(format!("{place} does not have an exercise's name."));
            }
            Kind::OtherRust | Kind::Other => {}
        }
    }

    fn note(&mut self, text: String) {
        if self.notes.len() < MOST_KEPT {
            self.notes.push(plain(&text));
        }
    }
}
