//! The three things that a figure can start from.

use nearmiss_runtime::shell::{Chapter, Replay};

pub fn replay(chapter: Chapter, text: &str) -> Result<Replay, String> {
    Replay::parse_text(chapter, "the replay", text).map_err(|error| error.to_string())
}

/// A link's settings, given as a line of `name=value` for each.
pub fn arrangement(chapter: Chapter, text: &str) -> Result<Replay, String> {
    let mut replay = Replay::new(chapter);
    for line in text.lines() {
        match line.split_once('=').unwrap_or((line, "")) {
            ("pitfall", name) => replay.pitfall = chapter.pitfall(name)?,
            (name, value) => replay.set(name, value, name)?,
        }
    }
    Ok(replay)
}

/// `replay` with a file of the reader's. It comes as a line for its setting, a line for its name,
/// and then its contents.
pub fn file(mut replay: Replay, message: &[u8]) -> Result<Replay, String> {
    let mut parts = message.splitn(3, |&byte| byte == b'\n');
    let [setting, name, contents] = [(); 3].map(|()| parts.next().unwrap_or(&[]));
    let [setting, name] = [setting, name].map(String::from_utf8_lossy);
    let set = replay.set_file(&setting, contents, &name);
    set.map_err(|cause| format!("{name}: {cause}"))?;
    Ok(replay)
}
