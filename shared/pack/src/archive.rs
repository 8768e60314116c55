//! Writing a zip.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

/// A zip of files, each a name and its contents. Scripts are made executable.
///
/// It holds no times, so the same files always give the same bytes.
pub fn zip(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        // Windows has no executable bit to ask for.
        let is_script = bytes.starts_with(b"#!/");
        let options = SimpleFileOptions::default()
            .last_modified_time(DateTime::default())
            .system(System::Unix)
            .unix_permissions(if is_script { 0o755 } else { 0o644 });
        zip.start_file(name, options)?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
