//! Hints and solutions.

use std::fs;

use anyhow::{Result, ensure};
use console::style;

use crate::course::{Course, Lesson};
use crate::files;
use crate::terminal::{indented, prose, say};

/// Shows the hints so far, and one more.
pub fn hint(course: &Course, lesson: &Lesson) -> Result<()> {
    let (hints, record) = (lesson.hints()?, course.scratch("hints").join(lesson.name));
    let seen: usize = fs::read_to_string(&record)
        .ok()
        .and_then(|text| text.parse().ok())
        .unwrap_or(0);
    let shown = hints.len().min(seen.saturating_add(1));
    for (hint, number) in hints[..shown].iter().zip(1..) {
        let heading = format!("Hint {number} of {} for {}", hints.len(), lesson.name);
        say!("{}\n\n{}\n", style(heading).bold(), indented(&prose(hint)));
    }
    if shown < hints.len() {
        say!("Ask again for the next.");
    } else if lesson.part("solution.rs").exists() {
        say!(
            "That was the last. If you are still stuck: cargo course solution {}",
            lesson.name
        );
    }
    files::write(&record, shown.to_string())
}

pub fn solution(lesson: &Lesson) -> Result<()> {
    let (file, name) = (lesson.part("solution.rs"), lesson.name);
    ensure!(
        file.exists(),
        "this copy of the course has no solutions; try `cargo course hint {name}`"
    );
    say!("{}", files::read_text(&file)?.trim_end());
    Ok(())
}
