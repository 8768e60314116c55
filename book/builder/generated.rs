//! Files that the builder puts among the book's sources, for mdBook to copy with the rest.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// A folder that ends up holding just what this build writes to it.
pub struct Folder {
    root: PathBuf,
    written: HashSet<PathBuf>,
}

impl Folder {
    pub fn new(root: PathBuf) -> Self {
        let written = HashSet::new();
        Self { root, written }
    }

    /// A file that is right already is left alone, or `mdbook serve` would rebuild for ever.
    pub fn write(&mut self, file: &Path, bytes: &[u8]) -> Result<()> {
        let path = self.root.join(file);
        if fs::read(&path).ok().as_deref() != Some(bytes) {
            fs::create_dir_all(path.parent().unwrap_or(&self.root))
                .and_then(|()| fs::write(&path, bytes))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        self.written.insert(path);
        Ok(())
    }

    /// Deletes what earlier builds made and this one did not.
    pub fn remove_the_rest(self) -> Result<()> {
        for path in files(&self.root).filter(|path| !self.written.contains(path)) {
            fs::remove_file(path)?;
        }
        Ok(())
    }
}

pub fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(folder).into_iter().flatten();
    entries
        .map(|entry| entry.into_path())
        .filter(|path| path.is_file())
}
