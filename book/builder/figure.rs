//! `{{#figure CHAPTER FLAGS | ALT TEXT}}`: a picture and caption, made by running the chapter, and
//! what `live/figure.js` needs to bring them to life.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result};
use html_escape::{encode_double_quoted_attribute as attribute, encode_text};

use crate::generated::Folder;
use crate::workspace::{Workspace, run};

const FOLDER: &str = "generated";

pub struct Figures<'a> {
    workspace: &'a Workspace,
    folder: Folder,
    live: bool,
}

impl<'a> Figures<'a> {
    pub fn new(workspace: &'a Workspace, src: &Path, live: bool) -> Self {
        let folder = Folder::new(src.join(FOLDER));
        Self {
            workspace,
            folder,
            live,
        }
    }

    pub fn render(&mut self, directive: &str, home: &str) -> Result<String> {
        let parts = directive
            .split_once('|')
            .filter(|(_, alt)| !alt.trim().is_empty());
        let (command, alt) = parts.context("a figure needs alt text, after a `|`")?;
        let words = shlex::split(command).context("a quote is not closed")?;
        let (chapter, flags) = words.split_first().context("a figure needs a chapter")?;

        let screenshot = self.workspace.scratch("figure.png");
        let (caption, recording) = self.play(chapter, flags, &screenshot)?;
        let picture = fs::read(&screenshot)?;
        let (width, height) = png::Decoder::new(Cursor::new(&picture))
            .read_header_info()?
            .size();
        let still = self.save(chapter, "png", &picture)?;
        let mut data = String::new();
        if self.live {
            let frame = recording
                .lines()
                .find_map(|line| line.strip_prefix("frames "));
            data += &format!(
                " data-frame=\"{}\"",
                frame.context("a recording has no length")?
            );
            // The page gets the whole replay, so that a reader can play on past the picture.
            let (_, whole) = self.play(chapter, &without_frames(flags), &screenshot)?;
            let replay = self.save(chapter, "replay", whole.as_bytes())?;
            let wasm = self.save(
                chapter,
                "wasm",
                &fs::read(self.workspace.wasm_file(chapter))?,
            )?;
            data += &format!(" data-replay=\"{home}{replay}\" data-wasm=\"{home}{wasm}\"");
            if flags.iter().any(|flag| flag == "--overlay") {
                data += " data-overlay";
            }
        }
        // A small picture is doubled, as it is in a window.
        let shown = width * 640_u32.div_ceil(width);
        Ok(format!(
            "<figure class=\"demo\" style=\"max-width: {shown}px\"{data}><div class=\"picture\">\
             <img src=\"{home}{still}\" width=\"{width}\" height=\"{height}\" alt=\"{}\"></div>\
             <figcaption>{}</figcaption></figure>\n",
            attribute(alt.trim()),
            caption_html(&caption)
        ))
    }

    /// Runs the chapter, and gives its last caption and its recording.
    fn play(&self, chapter: &str, flags: &[String], screenshot: &Path) -> Result<(String, String)> {
        let recording = self.workspace.scratch("figure.replay");
        let mut command = self.workspace.chapter_command(chapter)?;
        if !flags.iter().any(|flag| flag.starts_with("--replay")) {
            command.arg("--frames=1");
        }
        command
            .args(["--headless", "--caption", "--screenshot"])
            .arg(screenshot);
        let caption = run(command.arg("--record").arg(&recording).args(flags))?;
        Ok((caption, fs::read_to_string(recording)?))
    }

    /// Saves a file under a name made from its contents, and gives its address in the book.
    fn save(&mut self, stem: &str, extension: &str, bytes: &[u8]) -> Result<String> {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        let name = format!("{stem}-{:016x}.{extension}", hasher.finish());
        self.folder.write(Path::new(&name), bytes)?;
        Ok(format!("{FOLDER}/{name}"))
    }

    pub fn finish(self) -> Result<()> {
        self.folder.remove_the_rest()
    }
}

/// The flags with no `--frames`, if they have a replay to give the length.
fn without_frames(flags: &[String]) -> Vec<String> {
    let mut flags = flags.to_vec();
    if flags.iter().any(|flag| flag.starts_with("--replay"))
        && let Some(at) = flags.iter().position(|flag| flag.starts_with("--frames"))
    {
        let words = if flags[at].contains('=') { 1 } else { 2 };
        flags.drain(at..flags.len().min(at + words));
    }
    flags
}

/// A caption, as `--caption` prints it, in HTML.
fn caption_html(caption: &str) -> String {
    let mut lines = caption.lines();
    let mut html = format!(
        "<p class=\"verdict\">{}</p><ul>",
        encode_text(lines.next().unwrap_or(""))
    );
    for (mark, text) in lines.filter_map(|line| line.split_once(' ')) {
        let class = match mark {
            "✓" => "holds",
            "✗" => "fails",
            _ => "note",
        };
        html += &format!("<li class=\"{class}\">{}</li>", encode_text(text));
    }
    html + "</ul>"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caption_marks_its_failing_clause_and_stays_text() {
        assert_eq!(
            caption_html("<b>\n✗ 4 < 3: no\n"),
            "<p class=\"verdict\">&lt;b&gt;</p><ul><li class=\"fails\">4 &lt; 3: no</li></ul>"
        );
    }
}
