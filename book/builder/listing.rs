//! `{{#listing FILE:ANCHOR}}`: the lines between `ANCHOR: name` and `ANCHOR_END: name` in a file.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::sources;
use crate::workspace::Workspace;

pub fn render(workspace: &Workspace, target: &str, home: &str) -> Result<String> {
    let (file, anchor) = target.split_once(':').unwrap_or((target, ""));
    let path = Path::new(file);
    let text = fs::read_to_string(workspace.root.join(path));
    let text = text.with_context(|| format!("cannot read {file}"))?;
    let code = if anchor.is_empty() {
        sources::without_anchors(&text)
    } else {
        excerpt(&text, anchor).with_context(|| file.to_owned())?
    };
    let source = match sources::link(workspace, path) {
        Some(link) => format!("<a href=\"{home}{link}\">{file}</a>"),
        None => file.to_owned(),
    };
    Ok(format!(
        "{}\n<p class=\"listing-source\">{source}</p>\n",
        sources::fenced(path, &code)
    ))
}

/// The anchored lines, moved to the left margin.
fn excerpt(text: &str, anchor: &str) -> Result<String> {
    let lines: Vec<&str> = text.lines().collect();
    let find = |mark: &str| {
        let wanted = format!("// {mark}: {anchor}");
        let found = lines.iter().position(|line| line.trim() == wanted);
        found.with_context(|| format!("there is no `{wanted}`"))
    };
    let (start, end) = (find("ANCHOR")? + 1, find("ANCHOR_END")?);
    ensure!(start < end, "the anchor `{anchor}` holds nothing");

    let margin = lines[end]
        .strip_suffix(lines[end].trim_start())
        .unwrap_or("");
    let moved = lines[start..end]
        .iter()
        .map(|line| line.strip_prefix(margin).unwrap_or(line));
    Ok(sources::without_anchors(
        &moved.collect::<Vec<_>>().join("\n"),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "impl A {\n  // ANCHOR: ab\n  fn a() {\n    // ANCHOR: a\n    b();\n\n  }\n  // ANCHOR_END: ab\n}";

    #[test]
    fn an_excerpt_loses_its_margin_and_the_anchors_within_it() {
        assert_eq!(excerpt(FILE, "ab").unwrap(), "fn a() {\n  b();\n\n}\n");
    }

    #[test]
    fn an_anchor_with_no_start_or_no_end_is_an_error() {
        let error = |anchor| excerpt(FILE, anchor).unwrap_err().to_string();
        assert_eq!(error("b"), "there is no `// ANCHOR: b`");
        assert_eq!(error("a"), "there is no `// ANCHOR_END: a`");
    }
}
