//! A scratch class, set `is_parked` for 10 marks and `shared_rect` for 20.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use nearmiss_tests::course::{Exercise, course, put};
use nearmiss_tests::output;
use tempfile::{TempDir, tempdir};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const ASSIGNMENT: &str = "
seed = 2718
[[exercise]]
name = 'is_parked'
seconds = 1
[[exercise]]
name = 'shared_rect'
points = 20
";

pub struct Class(pub TempDir);

pub struct Grades {
    pub table: String,
    pub folder: PathBuf,
}

impl Class {
    pub fn new() -> Self {
        let class = Self(tempdir().unwrap());
        put(class.assignment(), ASSIGNMENT);
        class
    }

    /// A class that is set this exercise alone, for 100 marks.
    pub fn set(name: &str) -> Self {
        let class = Self::new();
        put(
            class.assignment(),
            format!("[[exercise]]\nname = '{name}'\npoints = 100"),
        );
        class
    }

    pub fn assignment(&self) -> PathBuf {
        self.0.path().join("assignment.toml")
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("class").join(name)
    }

    pub fn put(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        put(self.path(name), contents);
        self
    }

    /// Its temporary files go in the class's own folder `tmp`.
    pub fn command(&self, path: &Path, out: &str) -> Command {
        let (mut command, temporary) = (course(), self.0.path().join("tmp"));
        fs::create_dir_all(&temporary).unwrap();
        command
            .arg("grade")
            .arg(path)
            .arg("--assignment")
            .arg(self.assignment());
        command
            .arg("--out")
            .arg(self.0.path().join(out))
            .env("TMPDIR", temporary);
        command
    }

    pub fn grade(&self) -> Grades {
        self.grade_into("", "grades")
    }

    pub fn grade_into(&self, name: &str, out: &str) -> Grades {
        let path: PathBuf = self.path(name).components().collect();
        Grades {
            table: output(&mut self.command(&path, out)),
            folder: self.0.path().join(out),
        }
    }
}

impl Grades {
    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.folder.join(name)).unwrap()
    }

    pub fn rows(&self) -> Vec<Vec<String>> {
        let reader = csv::Reader::from_path(self.folder.join("gradebook.csv")).unwrap();
        reader.into_deserialize().map(Result::unwrap).collect()
    }

    /// The name, the total, the most possible, each exercise's marks, and the notes.
    #[track_caller]
    pub fn row(&self, student: &str) -> Vec<String> {
        let row = self.rows().into_iter().find(|row| row[0] == student);
        row.unwrap_or_else(|| panic!("no {student} in:\n{}", self.table))
    }

    /// Such as "a 30, b 10".
    pub fn totals(&self) -> String {
        self.rows()
            .iter()
            .map(|row| format!("{} {}", row[0], row[1]))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

pub fn solution(name: &str) -> String {
    Exercise::named(name).solution()
}

/// An answer to `is_parked`.
pub fn parked(body: &str) -> String {
    format!("use nearmiss::*;\npub fn is_parked(car: Rect, bay: Rect) -> bool {{\n{body}\n}}")
}

pub fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
