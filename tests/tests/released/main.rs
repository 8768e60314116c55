//! What was written against a release, or saved with one, still works. The fixtures are in
//! `tests/released`, a folder for each release.

mod answers;
mod api;
mod command_line;
mod outside;
mod own_files;
mod packages;
mod replays;
#[allow(dead_code)]
#[path = "../course/student_copy.rs"]
mod student_copy;
mod teachers_exercise;
mod trace;

use std::fs;
use std::path::{Path, PathBuf};

use nearmiss_tests::root;
use serde_json::Value;

/// The file or folder of this name in every release.
fn released(name: &str) -> Vec<PathBuf> {
    let mut releases = entries(&root().join("tests/released"));
    releases.retain(|release| release.is_dir());
    releases.iter().map(|release| release.join(name)).collect()
}

/// What is in a folder, in order. An empty one would leave a test with nothing to check.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|e| panic!("{}: {e}", folder.display()));
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{} is empty", folder.display());
    paths.sort();
    paths
}

/// A file's name, without its extension.
fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

fn text(file: impl AsRef<Path>) -> String {
    let file = file.as_ref();
    fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}
