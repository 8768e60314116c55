//! `{{#exercises CHAPTER}}`: each exercise's task and hints, from the files that the learner gets.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::sources;
use crate::workspace::Workspace;

pub fn render(workspace: &Workspace, chapter: &str, home: &str) -> Result<String> {
    let folder = workspace.chapter(chapter)?.folder.join("exercises");
    let read = |file: &Path| {
        let text = fs::read_to_string(workspace.root.join(file));
        anyhow::Ok(
            text.with_context(|| format!("cannot read {}", file.display()))?
                .replace("\r\n", "\n"),
        )
    };

    let mut page = format!(
        "## Exercises\n\nIf these are your first, read [Doing the exercises]({home}exercises.md).\n\n"
    );
    for name in &names(&workspace.root.join(&folder))? {
        // The learner's own file may be in any state, so the book shows the starter.
        let own = folder.join(name);
        let starter = read(&own.join("starter.rs"))?;
        let (title, task, code) =
            parts(&starter).with_context(|| format!("{name} must begin with `//! # Title`"))?;
        let file = sources::slashed(&folder.join(format!("{name}.rs")));
        page += &format!(
            "### {title} {{#{name}}}\n\n{task}\n\n{}",
            crate::code::fenced(Path::new(&file), code)
        );
        page += &format!(
            "\n<p class=\"listing-source\">{file}</p>\n\n```sh\ncargo course check {name}\n"
        );
        if workspace.root.join(own.join("play.rs")).exists() {
            page += &format!("cargo course play {name}\n");
        }
        page += "```\n\n<div class=\"hints\">\n";
        for (hint, number) in read(&own.join("hints.md"))?.split("\n---\n").zip(1..) {
            page += &format!(
                "<details>\n<summary>Hint {number}</summary>\n\n{}\n\n</details>\n",
                hint.trim()
            );
        }
        page += "</div>\n\n";
    }
    Ok(page)
}

/// The exercises in a chapter's `exercises` folder, in order.
pub fn names(folder: &Path) -> Result<Vec<String>> {
    let file = folder.join("Cargo.toml");
    let text = fs::read_to_string(&file);
    let text = text.with_context(|| format!("cannot read {}", file.display()))?;
    let manifest: toml::Table = text.parse()?;
    let tests = manifest.get("test").and_then(toml::Value::as_array);
    let name = |test: &toml::Value| Some(test.get("name")?.as_str()?.to_owned());
    Ok(tests.into_iter().flatten().filter_map(name).collect())
}

/// The title, the task and the code.
fn parts(starter: &str) -> Option<(&str, String, &str)> {
    let (comment, code) = starter.split_once("\n\n")?;
    let mut lines = comment
        .lines()
        .map(|line| line.strip_prefix("//! ").unwrap_or(""));
    let title = lines.next()?.strip_prefix("# ")?;
    Some((
        title,
        lines.collect::<Vec<_>>().join("\n").trim().to_owned(),
        code,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_starter_is_a_title_a_task_and_code() {
        let starter = "//! # A\n//!\n//! b\n//!\n//!   c\n\nuse d;\n\nfn e() {}\n";
        assert_eq!(
            parts(starter),
            Some(("A", "b\n\n  c".to_owned(), "use d;\n\nfn e() {}\n"))
        );
        assert_eq!(parts("//! A\n\nfn e() {}"), None);
    }
}
