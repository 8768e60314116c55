//! Starting an exercise again.

use std::fs;

use anyhow::{Context, Result};

use crate::course::Lesson;
use crate::files;
use crate::terminal::say;

pub fn reset(lesson: &Lesson) -> Result<()> {
    let (path, file, starter) = (lesson.path(), lesson.file(), lesson.starter()?);
    if files::read_text(&path).is_ok_and(|source| source == starter) {
        say!("{file} is already as it was at the start.");
        return Ok(());
    }
    if path.exists() {
        let mut names = (1..u32::MAX).map(|number| format!("attempt-{number}.rs"));
        let name = names
            .find(|name| !lesson.part(name).exists())
            .context("too many attempts")?;
        fs::copy(&path, lesson.part(&name))
            .with_context(|| format!("cannot keep a copy of {file}"))?;
        say!(
            "Your work is kept in {}/{name}",
            file.trim_end_matches(".rs")
        );
    }
    files::write(&path, starter)?;
    say!("{file} is as it was at the start.");
    Ok(())
}
