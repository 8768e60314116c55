//! Fails the build on a link to a page, a heading or a file that the book does not have.
//! Links to other sites are not followed, so that the book builds offline.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};
use mdbook_markdown::pulldown_cmark::{BrokenLink, Event, LinkType, Options, Parser, Tag, TagEnd};
use mdbook_preprocessor::book::Book;

pub fn check(book: &Book, src: &Path) -> Result<()> {
    let pages = book
        .chapters()
        .filter_map(|page| Some((page.path.as_deref()?, &*page.content)));
    let dead = dead_links(&pages.collect::<Vec<_>>(), src);
    ensure!(dead.is_empty(), "dead links:\n{}", dead.join("\n"));
    Ok(())
}

fn dead_links(pages: &[(&Path, &str)], src: &Path) -> Vec<String> {
    let ids: HashMap<&Path, _> = pages
        .iter()
        .map(|&(path, text)| (path, heading_ids(text)))
        .collect();
    let mut dead = Vec::new();
    for &(path, text) in pages {
        for (offset, link) in links(text) {
            let (file, fragment) = link.split_once('#').unwrap_or((&link, ""));
            let is_alive =
                resolve(path, file).is_some_and(|target| match ids.get(&*as_page(&target)) {
                    Some(ids) => fragment.is_empty() || ids.contains(fragment),
                    None => !file.ends_with(".md") && src.join(target).is_file(),
                });
            if !is_alive && !link.contains("://") {
                let line = text[..offset].matches('\n').count() + 1;
                dead.push(format!(
                    "  book/src/{}, line {line}: {link}",
                    path.display()
                ));
            }
        }
    }
    dead
}

/// The file that a link on `page` leads to, unless it leaves the book.
fn resolve(page: &Path, link: &str) -> Option<PathBuf> {
    let mut target = page.to_owned();
    if !link.is_empty() {
        target.pop();
    }
    for part in Path::new(link).components() {
        match part {
            Component::Normal(name) => target.push(name),
            Component::CurDir => {}
            Component::ParentDir if target.pop() => {}
            _ => return None,
        }
    }
    Some(target)
}

/// A link can name a page as it is written or as it is built.
fn as_page(file: &Path) -> PathBuf {
    match file.extension() {
        Some(extension) if extension == "html" => file.with_extension("md"),
        _ => file.to_owned(),
    }
}

/// Each link and image, with its place in the text. `[text][name]` with no such name is one too.
fn links(text: &str) -> Vec<(usize, String)> {
    let undefined = |link: BrokenLink<'_>| {
        let name = format!("[{}]", link.reference);
        (link.link_type == LinkType::Reference).then(|| (name.into(), "".into()))
    };
    let parser =
        Parser::new_with_broken_link_callback(text, Options::ENABLE_TABLES, Some(undefined));
    let mut links = Vec::new();
    for (event, range) in parser.into_offset_iter() {
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                links.push((range.start, dest_url.to_string()));
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                for start in [" href=\"", " src=\""] {
                    let values = html
                        .split(start)
                        .skip(1)
                        .filter_map(|rest| rest.split('"').next());
                    links.extend(values.map(|value| (range.start, value.to_owned())));
                }
            }
            _ => {}
        }
    }
    links
}

/// The ids that mdBook gives to a page's headings.
fn heading_ids(text: &str) -> HashSet<String> {
    let (mut ids, mut given, mut title) = (HashSet::new(), None, String::new());
    for event in Parser::new_ext(text, Options::ENABLE_HEADING_ATTRIBUTES) {
        match event {
            Event::Start(Tag::Heading { id, .. }) => (given, title) = (id, String::new()),
            Event::Text(text) | Event::Code(text) => title += &text,
            Event::End(TagEnd::Heading(_)) => {
                let mut made = title
                    .trim()
                    .to_lowercase()
                    .replace(char::is_whitespace, "-");
                made.retain(|c| c.is_alphanumeric() || c == '_' || c == '-');
                ids.insert(given.take().map_or(made, |id| id.to_string()));
            }
            _ => {}
        }
    }
    ids
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dead(text: &str) -> Vec<String> {
        let other = "# Top\n## What's `x`, then?\n## Named {#here}\n";
        let pages = [(Path::new("a.md"), other), (Path::new("sub/b.md"), text)];
        dead_links(&pages, Path::new(env!("CARGO_MANIFEST_DIR")))
    }

    #[test]
    fn links_to_pages_headings_files_and_other_sites_pass() {
        let text = "# B\n[1](../a.md#whats-x-then) [2](../a.html#here) [3](#b) [4](../book.toml) \
                    [5](https://example.org/x) `[6](code.md)` [7]";
        assert_eq!(dead(text), [""; 0]);
    }

    #[test]
    fn each_kind_of_dead_link_is_named_with_its_line() {
        for (text, link) in [
            ("[x](a.md)", "a.md"),
            ("[x](../a.md#named)", "../a.md#named"),
            ("[x](../../a.md)", "../../a.md"),
            ("[x](/a.md)", "/a.md"),
            ("![x](gone.png)", "gone.png"),
            ("[x][gone]", "[gone]"),
            ("see <a href=\"gone.html\">x</a>", "gone.html"),
        ] {
            assert_eq!(
                dead(&format!("\n{text}")),
                [format!("  book/src/sub/b.md, line 2: {link}")]
            );
        }
    }
}
