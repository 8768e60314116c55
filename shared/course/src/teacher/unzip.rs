//! Unpacks, into a folder of our own, those files of a zip that might hold an answer.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempfile::TempDir;
use zip::ZipArchive;

use super::names::{self, Kind};
use crate::course::Course;
use crate::files::TEXT_LIMIT;

const MOST_ENTRIES: usize = 200_000;
/// In bytes, for all that is unpacked for one submission, or from a zip of the whole class.
pub const UNPACKED_LIMIT: u64 = 2 << 30;

/// What it unpacks is taken from `room`.
pub fn unzip(course: &Course, file: &Path, room: &mut u64) -> Result<TempDir> {
    let mut zip = ZipArchive::new(BufReader::new(File::open(file)?))?;
    ensure!(
        zip.len() <= MOST_ENTRIES,
        "it has over {MOST_ENTRIES} files"
    );
    let folder = tempfile::tempdir()?;
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        let (name, size) = (decode(entry.name_raw()), entry.size());
        drop(entry);
        // Leaving out `..`, `.` and drive letters keeps every file within our folder.
        let parts = name
            .split(['/', '\\'])
            .filter(|part| !matches!(*part, "" | "." | ".."));
        let parts: Vec<String> = parts.map(|part| part.replace([':', '\0'], "_")).collect();
        let Some(last) = parts
            .last()
            .filter(|_| !parts.iter().any(|part| names::is_clutter(part)))
        else {
            continue;
        };
        let path = folder.path().join(parts.iter().collect::<PathBuf>());
        let is_folder = name.ends_with(['/', '\\']);
        fs::create_dir_all(if is_folder {
            &path
        } else {
            path.parent().unwrap_or(&path)
        })?;
        if is_folder {
            continue;
        }
        // Of other files only the name matters.
        let wanted = match names::kind(course, last) {
            Kind::Answer { .. } => size.min(TEXT_LIMIT + 1),
            Kind::Zip => size,
            _ => 0,
        };
        ensure!(
            wanted <= *room,
            "it unpacks to over {} GiB",
            UNPACKED_LIMIT >> 30
        );
        *room -= wanted;
        let mut copy = File::create(unused(path))?;
        if wanted > 0 {
            // Reading to the very end is what checks the checksum.
            io::copy(&mut zip.by_index(index)?.take(wanted + 1), &mut copy)?;
        }
    }
    Ok(folder)
}

/// Zips made by Windows in Japanese have their names in Shift JIS, and do not say so.
pub fn decode(name: &[u8]) -> String {
    let encodings = [
        encoding_rs::UTF_8,
        encoding_rs::SHIFT_JIS,
        encoding_rs::WINDOWS_1252,
    ];
    let text = encodings
        .iter()
        .find_map(|e| e.decode_without_bom_handling_and_without_replacement(name));
    text.unwrap_or_default().into_owned()
}

/// Two names in a zip can be one name on disk. Both files must be seen.
fn unused(mut path: PathBuf) -> PathBuf {
    while path.exists() {
        let (stem, extension) = (
            path.file_stem().unwrap_or_default(),
            path.extension().unwrap_or_default(),
        );
        path = path.with_file_name(format!(
            "{} (again).{}",
            stem.display(),
            extension.display()
        ));
    }
    path
}
