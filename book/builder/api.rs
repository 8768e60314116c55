//! rustdoc's pages as a part of the book: with a way back to it, and with no dead links.

use std::fs;
use std::path::Path;

use anyhow::Result;
use regex::Regex;

use crate::generated::{Folder, files};

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    // Documentation that comes from another crate can have a Rust path where an address should be.
    let unresolved = Regex::new(r#"<a href="\w+(?:::\w+)+"[^>]*>(.*?)</a>"#)?;
    // A trait's page loads a list of its implementors in other crates, even if there is no list.
    let implementors = Regex::new(r#"src="[./]*(trait\.impl/[^"]+)""#)?;

    let mut folder = Folder::new(to.to_owned());
    folder.write(Path::new("book.css"), include_bytes!("../theme/api.css"))?;
    for path in files(from).filter(|path| !path.ends_with(".lock")) {
        let (mut file, mut bytes) = (path.strip_prefix(from)?.to_owned(), fs::read(&path)?);
        match file.extension().and_then(|extension| extension.to_str()) {
            // mdBook copies no Markdown, and one font's licence is in Markdown.
            Some("md") => file = file.with_extension("txt"),
            Some("html") => {
                // The game kit has a `World` of its own, so rustdoc links to the library's by its private module.
                let page = String::from_utf8(bytes)?
                    .replace("/world/struct.World.html#", "/struct.World.html#");
                for list in implementors.captures_iter(&page) {
                    if !from.join(&list[1]).exists() {
                        folder.write(Path::new(&list[1]), b"")?;
                    }
                }
                let home = "../".repeat(file.components().count());
                bytes = with_way_back(&unresolved.replace_all(&page, "$1"), &home).into();
            }
            _ => {}
        }
        folder.write(&file, &bytes)?;
    }
    folder.remove_the_rest()
}

fn with_way_back(page: &str, home: &str) -> String {
    let style = format!("<link rel=\"stylesheet\" href=\"{home}api/book.css\"></head>");
    let link = format!(
        "<main><nav class=\"way-back\" aria-label=\"The book\">\
         <a href=\"{home}index.html\">← Back to the Near Miss book</a></nav>"
    );
    page.replacen("</head>", &style, 1)
        .replacen("<main>", &link, 1)
}
