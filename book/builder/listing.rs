//! `{{#listing FILE:ANCHOR}}`: the lines between `ANCHOR: name` and `ANCHOR_END: name` in a file.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::workspace::Workspace;
use crate::{code, sources};

pub fn render(workspace: &Workspace, target: &str, home: &str) -> Result<String> {
    let (file, anchor) = target.split_once(':').unwrap_or((target, ""));
    let path = Path::new(file);
    let text = fs::read_to_string(workspace.root.join(path));
    let text = text.with_context(|| format!("cannot read {file}"))?;
    let code = if anchor.is_empty() {
        code::without_anchors(&text)
    } else {
        code::excerpt(&text, anchor).with_context(|| file.to_owned())?
    };
    let source = match sources::link(workspace, path) {
        Some(link) => format!("<a href=\"{home}{link}\">{file}</a>"),
        None => file.to_owned(),
    };
    Ok(format!(
        "{}\n<p class=\"listing-source\">{source}</p>\n",
        code::fenced(path, &code)
    ))
}
