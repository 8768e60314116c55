//! What a copy of the course holds.

use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;

use zip::ZipArchive;

/// The copy of a course that has these files, each holding its own name, and the exercise `task`.
fn copy_of(names: &[&str]) -> BTreeMap<String, Vec<u8>> {
    let root = tempfile::tempdir().unwrap();
    for name in names {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, name).unwrap();
    }
    nearmiss_pack::course_files(root.path(), &["chapters/a/exercises/task".to_owned()]).unwrap()
}

#[test]
fn an_exercises_file_is_its_starter_whatever_the_owner_has_written() {
    let (answer, starter) = (
        "chapters/a/exercises/task.rs",
        "chapters/a/exercises/task/starter.rs",
    );
    assert_eq!(copy_of(&[answer, starter])[answer], starter.as_bytes());
}

#[test]
fn the_course_is_copied_without_builds_or_the_owners_own_files() {
    let course = [
        ".cargo/config.toml",
        "Cargo.toml",
        "book/book.toml",
        "chapters/a/exercises/Cargo.toml",
        "chapters/a/exercises/task.rs",
        "chapters/a/exercises/task/solution.rs",
        "chapters/a/exercises/task/starter.rs",
        "chapters/a/tests/apart.snap.png",
    ];
    let others = [
        ".cargo/credentials.toml",
        ".git/config",
        "assignment.toml",
        "book/.env",
        "book/book/index.html",
        "book/src/generated/a.png",
        "chapters/a/answers.zip",
        "chapters/a/exercises/next_week/starter.rs",
        "chapters/a/exercises/task/attempt-1.rs",
        "chapters/a/tests/apart.snap.new.png",
        "chapters/grades/finished/ada.json",
        "chapters/marks/gradebook.csv",
        "chapters/marks/report.html",
        "chapters/week-3.toml",
        "notes.md",
        "target/debug/a",
        "tests/browser/node_modules/a/index.js",
        "tests/released/0.1.0/pages.txt",
    ];
    let copy = copy_of(&[&course[..], &others].concat());
    assert_eq!(copy.keys().collect::<Vec<_>>(), course);
}

#[test]
fn a_zip_has_no_times_and_only_its_scripts_are_executable() {
    let files = [("run", "#!/bin/sh"), ("lib.rs", "#![no_std]")];
    let bytes = nearmiss_pack::zip(files.map(|(name, text)| (name.into(), text.into()))).unwrap();
    let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
    for (name, mode) in [("run", 0o755), ("lib.rs", 0o644)] {
        let file = zip.by_name(name).unwrap();
        assert_eq!(file.unix_mode().unwrap() & 0o777, mode);
        // The first year that a zip can hold.
        assert_eq!(file.last_modified().unwrap().year(), 1980);
    }
}
