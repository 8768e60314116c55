//! Saving a screenshot or a replay under a name of our own. Each gives a line for the window.

use std::path::PathBuf;

use anyhow::Result;
use nearmiss_runtime::shell::Player;

use crate::output_file;
use crate::outputs::encode_png;
use crate::terminal::warn;

pub fn screenshot(player: &Player) -> String {
    save("screenshot", "png", encode_png(&player.picture()))
}

pub fn replay(player: &Player, stem: &str) -> String {
    save(stem, "replay", Ok(player.recording().to_string().into()))
}

/// Takes the first free name of `STEM-1`, `STEM-2` and so on. A failure does not end the game.
fn save(stem: &str, extension: &str, bytes: Result<Vec<u8>>) -> String {
    let mut paths = (1..).map(|n: u64| PathBuf::from(format!("{stem}-{n}.{extension}")));
    let path = (paths.find(|path| !path.exists())).expect("numbers never run out");
    let line = match bytes.and_then(|bytes| output_file::write(&path, &bytes)) {
        Ok(()) => format!("saved {}", path.display()),
        Err(error) => format!("error: {error:#}"),
    };
    warn(&line);
    line
}
