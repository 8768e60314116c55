//! `{{#figure CHAPTER FLAGS | ALT TEXT}}`: a picture and caption, made by running the chapter.

use std::collections::HashSet;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use html_escape::{encode_double_quoted_attribute, encode_text};

use crate::workspace::{Workspace, run};

/// The folder in the book's source that pictures go to. mdBook copies it with the rest.
const GENERATED: &str = "generated";

pub struct Figures<'a> {
    workspace: &'a Workspace,
    folder: PathBuf,
    used: HashSet<PathBuf>,
}

impl<'a> Figures<'a> {
    pub fn new(workspace: &'a Workspace, src: &Path) -> Self {
        let (folder, used) = (src.join(GENERATED), HashSet::new());
        Self {
            workspace,
            folder,
            used,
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
        let mut command = self.workspace.chapter_command(chapter)?;
        if !flags.iter().any(|flag| flag.starts_with("--replay")) {
            command.arg("--frames=1");
        }
        command
            .args(["--headless", "--caption", "--screenshot"])
            .arg(&screenshot);
        let caption = run(command.args(flags))?;

        let picture = fs::read(&screenshot)?;
        let (width, height) = png::Decoder::new(Cursor::new(&picture))
            .read_header_info()?
            .size();
        let file = self.save(chapter, "png", &picture)?;
        let alt = encode_double_quoted_attribute(alt.trim());
        Ok(format!(
            "<figure class=\"demo\">\
             <img src=\"{home}{file}\" width=\"{width}\" height=\"{height}\" alt=\"{alt}\">\
             <figcaption>{}</figcaption></figure>\n",
            caption_html(&caption)
        ))
    }

    /// Saves a file under a name made from its contents, and gives its address in the book.
    /// A file that is there already is left alone, or `mdbook serve` would rebuild for ever.
    fn save(&mut self, stem: &str, extension: &str, bytes: &[u8]) -> Result<String> {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        let name = format!("{stem}-{:016x}.{extension}", hasher.finish());
        let path = self.folder.join(&name);
        if fs::read(&path).ok().as_deref() != Some(bytes) {
            fs::create_dir_all(&self.folder)?;
            fs::write(&path, bytes)?;
        }
        self.used.insert(path);
        Ok(format!("{GENERATED}/{name}"))
    }

    /// Deletes what earlier builds made and this one did not.
    pub fn remove_unused(self) -> Result<()> {
        for entry in fs::read_dir(&self.folder).into_iter().flatten() {
            let path = entry?.path();
            if !self.used.contains(&path) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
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
