//! A copy of the course for students: no solutions, no seed, and none of the teacher's own answers.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::assignment::{self, Assignment};
use crate::course::Course;
use crate::files;
use crate::terminal::say;

/// Anything else at the top of the course may be the teacher's own.
const COPIED: &[&str] = &[
    ".cargo",
    ".clippy.toml",
    ".gitattributes",
    ".gitignore",
    "CONTRIBUTING.md",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "book",
    "chapters",
    "shared",
    "tests",
];
/// What builds make, and the exercises, of which only chosen files are copied.
const SKIPPED: &[&str] = &[
    "target",
    "node_modules",
    "book/book",
    "src/api",
    "src/generated",
    "exercises",
];
const WORKFLOW: &str = include_str!("../../templates/exercises.yml");

pub fn write(course: &Course, assignment: &Assignment, folder: &Path) -> Result<()> {
    let is_free =
        !folder.exists() || fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        is_free,
        "{} is in use; give a new or empty folder",
        folder.display()
    );
    let mut entries = student_files(course)?;
    entries.push((
        ".github/workflows/exercises.yml".to_owned(),
        WORKFLOW.into(),
    ));
    if assignment.file.is_some() {
        entries.push((
            assignment::FILE_NAME.to_owned(),
            assignment.public_text().into(),
        ));
    }
    for (name, bytes) in entries {
        files::write(&folder.join(name), bytes)?;
    }
    say!(
        "The students' copy is in {}. They start there with: cargo course",
        folder.display()
    );
    Ok(())
}

/// Each file's name, from the top of the course, and its contents.
pub fn student_files(course: &Course) -> Result<Vec<(String, Vec<u8>)>> {
    let mut paths = Vec::new();
    for top in COPIED
        .iter()
        .map(|name| course.root.join(name))
        .filter(|top| top.exists())
    {
        let walk = WalkDir::new(top).sort_by_file_name().into_iter();
        for entry in
            walk.filter_entry(|entry| !SKIPPED.iter().any(|name| entry.path().ends_with(name)))
        {
            paths.push(entry?.into_path());
        }
    }
    let mut entries = Vec::new();
    for lesson in &course.lessons {
        entries.push((lesson.file(), lesson.starter()?.into_bytes()));
        paths.push(lesson.path().with_file_name("Cargo.toml"));
        paths.extend(
            ["starter.rs", "checks.rs", "hints.md", "play.rs"].map(|name| lesson.part(name)),
        );
    }
    paths.sort();
    paths.dedup();
    for path in paths.iter().filter(|path| path.is_file()) {
        let name = path
            .strip_prefix(&course.root)?
            .to_string_lossy()
            .replace('\\', "/");
        entries.push((
            name,
            fs::read(path).with_context(|| format!("cannot read {}", path.display()))?,
        ));
    }
    Ok(entries)
}
