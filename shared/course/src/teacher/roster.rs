//! Whether a path is one submission or a class, and whose work each part of it is.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::names::{self, Kind};
use super::unzip::{UNPACKED_LIMIT, unzip};
use crate::course::Course;
use crate::terminal::plain;

#[derive(Default)]
pub struct Roster {
    /// Each student's name, and their files and folders.
    pub students: BTreeMap<String, Vec<PathBuf>>,
    /// Files in a class's folder that are nobody's.
    pub strays: Vec<String>,
    /// Holds the files, if the class came as a zip.
    unpacked: Option<TempDir>,
}

impl Roster {
    /// `is_class` is `None` to go by what is in `path`.
    pub fn read(course: &Course, path: &Path, is_class: Option<bool>) -> Result<Self> {
        let mut roster = Self::default();
        let mut folder = path.to_owned();
        if is_class != Some(false)
            && path.is_file()
            && matches!(names::kind(course, &file_name(path)), Kind::Zip)
        {
            let unpacked = unzip(course, path, &mut { UNPACKED_LIMIT });
            let unpacked = unpacked.with_context(|| format!("cannot open {}", path.display()))?;
            folder = roster.unpacked.insert(unpacked).path().to_owned();
        }
        if is_class != Some(false) && folder.is_dir() {
            let mut inside = entries(&folder)?;
            // Look through an extra folder that is wrapped round a class.
            while let [only] = &inside[..]
                && only.is_dir()
                && is_a_class(course, &entries(only)?, 2)
            {
                inside = entries(only)?;
            }
            // One folder in a zip is a wrapper. One folder in a folder is a class of one.
            if is_class.unwrap_or(is_a_class(
                course,
                &inside,
                if path.is_dir() { 1 } else { 2 },
            )) {
                inside
                    .into_iter()
                    .for_each(|entry| roster.enrol(course, entry));
                ensure!(
                    !roster.students.is_empty(),
                    "there are no submissions in {}",
                    path.display()
                );
                return Ok(roster);
            }
        }
        ensure!(
            is_class != Some(true),
            "{} is not a folder or a zip",
            path.display()
        );
        let name = owner(course, path).unwrap_or(file_name(path));
        roster.students.insert(name, vec![path.to_owned()]);
        Ok(roster)
    }

    fn enrol(&mut self, course: &Course, entry: PathBuf) {
        match owner(course, &entry) {
            Some(name) => self.students.entry(name).or_default().push(entry),
            None => self.strays.push(file_name(&entry)),
        }
    }
}

/// Whether these entries are the work of at least `fewest` students, and not parts of one's.
fn is_a_class(course: &Course, entries: &[PathBuf], fewest: usize) -> bool {
    let is_answer =
        |entry: &&PathBuf| matches!(names::kind(course, &file_name(entry)), Kind::Answer { .. });
    let has_loose_answers = entries
        .iter()
        .filter(is_answer)
        .any(|entry| owner(course, entry).is_none());
    let is_other_rust =
        |entry: &&PathBuf| matches!(names::kind(course, &file_name(entry)), Kind::OtherRust);
    let mut owners: Vec<String> = entries
        .iter()
        .filter(|e| !is_other_rust(e))
        .filter_map(|e| owner(course, e))
        .collect();
    owners.sort();
    owners.dedup();
    let is_one = entries
        .iter()
        .any(|entry| names::is_part_of_the_course(course, &file_name(entry)));
    !is_one && owners.len() >= if has_loose_answers { 2 } else { fewest }
}

fn owner(course: &Course, entry: &Path) -> Option<String> {
    let name = file_name(entry);
    let stem = name
        .rsplit_once('.')
        .map_or(&name[..], |(stem, _)| stem.trim_end_matches(".tar"));
    let owner = match names::kind(course, &name) {
        _ if entry.is_dir() => name.trim().to_owned(),
        Kind::Answer { owner, .. } => owner,
        Kind::Zip | Kind::OtherArchive | Kind::OtherRust => names::student(stem),
        Kind::Other => return None,
    };
    Some(owner).filter(|owner| !owner.is_empty())
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        paths.push(entry?.path());
    }
    paths.retain(|path| !names::is_clutter(&file_name(path)));
    paths.sort();
    Ok(paths)
}

/// The last part of a path, on one line.
pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    let text = name.to_str().map_or_else(
        || super::unzip::decode(name.as_encoded_bytes()),
        str::to_owned,
    );
    plain(&text).replace(['\n', '\t'], " ")
}
