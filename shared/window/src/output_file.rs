//! Writing a file so that it is either whole or as it was.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

/// Finds out whether `path` can be written. If it was missing, an empty file stands there until
/// the result is dropped.
pub fn try_out(path: &Path) -> Result<Option<Draft>> {
    Draft::new(path).with_context(|| cannot_write(path))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = match try_out(path)? {
        Some(draft) => draft.complete(bytes),
        None => fs::write(path, bytes),
    };
    written.with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// A file beside the real one, which takes its place once it is whole.
pub struct Draft {
    file: NamedTempFile,
    target: Target,
}

impl Draft {
    /// A device or a pipe, such as `/dev/stdout`, must not be replaced, so it has no draft.
    fn new(path: &Path) -> io::Result<Option<Self>> {
        let is_placeholder = !path.exists();
        if !(is_placeholder || path.is_file() || path.is_dir()) {
            return Ok(None);
        }
        File::options().append(true).create(true).open(path)?;
        let target = Target {
            path: fs::canonicalize(path)?,
            is_placeholder,
        };
        let file = NamedTempFile::new_in(target.path.with_file_name(""))?;
        Ok(Some(Self { file, target }))
    }

    fn complete(mut self, bytes: &[u8]) -> io::Result<()> {
        let file = self.file.as_file_mut();
        file.write_all(bytes)?;
        file.sync_all()?;
        // Some file systems have no permissions, and that is no reason to lose a recording.
        let _ = file.set_permissions(fs::metadata(&self.target.path)?.permissions());
        self.file.persist(&self.target.path)?;
        self.target.is_placeholder = false;
        Ok(())
    }
}

/// The real file, with every link followed.
struct Target {
    path: PathBuf,
    is_placeholder: bool,
}

impl Drop for Target {
    fn drop(&mut self) {
        if self.is_placeholder {
            let _ = fs::remove_file(&self.path);
        }
    }
}
