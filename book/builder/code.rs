//! Source code as Markdown: whole, or the lines between `ANCHOR: name` and `ANCHOR_END: name`.

use std::path::Path;

use anyhow::{Context, Result, ensure};

/// The kinds of file that are shown, and how each is highlighted.
const LANGUAGES: [(&str, &str); 4] = [
    ("rs", "rust,noplayground"),
    ("toml", "toml"),
    ("replay", "text"),
    ("txt", "text"),
];

/// The code as a Markdown block. The fence is longer than any in a doc comment.
pub fn fenced(file: &Path, code: &str) -> String {
    format!("`````{}\n{code}`````\n", language(file).unwrap_or("text"))
}

pub fn without_anchors(code: &str) -> String {
    let lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("// ANCHOR"));
    lines.flat_map(|line| [line, "\n"]).collect()
}

pub fn language(file: &Path) -> Option<&'static str> {
    let extension = file.extension()?;
    LANGUAGES
        .iter()
        .find(|(known, _)| extension == *known)
        .map(|(_, language)| *language)
}

/// The anchored lines, moved to the left margin, without the examples in their doc comments.
pub fn excerpt(text: &str, anchor: &str) -> Result<String> {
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
    Ok(without_anchors(&without_examples(moved).join("\n")))
}

/// An example is for the API's pages. On a lesson's, it would stand between a rule and its code.
fn without_examples<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let (mut kept, mut is_in_example) = (Vec::<&str>::new(), false);
    for line in lines {
        if line.trim() == "/// ```" {
            is_in_example = !is_in_example;
            kept.pop_if(|last| last.trim() == "///");
        } else if !is_in_example {
            kept.push(line);
        }
    }
    kept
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
    fn an_excerpt_leaves_out_a_doc_comments_example() {
        let file =
            "// ANCHOR: a\n/// Rule.\n///\n/// ```\n/// a();\n/// ```\nfn a() {}\n// ANCHOR_END: a";
        assert_eq!(excerpt(file, "a").unwrap(), "/// Rule.\nfn a() {}\n");
    }

    #[test]
    fn an_anchor_with_no_start_or_no_end_is_an_error() {
        let error = |anchor| excerpt(FILE, anchor).unwrap_err().to_string();
        assert_eq!(error("b"), "there is no `// ANCHOR: b`");
        assert_eq!(error("a"), "there is no `// ANCHOR_END: a`");
    }
}
