//! Every public item of a release is still there, as it was. New ones are welcome.

use std::collections::{BTreeSet, HashSet};
use std::env;
use std::path::{Path, PathBuf};

use nearmiss_tests::course::put;
use nearmiss_tests::{cargo, output, root, target};
use regex_lite::Regex;

use crate::{entries, released, stem, text};

#[test]
#[ignore = "it reads rustdoc's JSON, which changes with Rust; `.ci/run released` picks a Rust that fits"]
fn no_public_item_has_gone_or_changed() {
    let mut lost = Vec::new();
    for folder in released("api") {
        let files = entries(&folder);
        let docs = document(files.iter().map(|file| stem(file)));
        for file in &files {
            let package = stem(file);
            let now = listing(&docs.join(package.replace('-', "_") + ".json"));
            // The next release's fixtures are copies of these.
            let lines: String = now.iter().map(|line| format!("{line}\n")).collect();
            put(target().join(format!("api/listings/{package}.txt")), lines);

            let made_const = |line: &str| line.replacen("pub fn ", "pub const fn ", 1);
            let is_lost = |line: &&str| !now.contains(*line) && !now.contains(&made_const(line));
            lost.extend(text(file).lines().filter(is_lost).map(str::to_owned));
        }
    }
    assert!(lost.is_empty(), "gone or changed:\n{}", lost.join("\n"));
}

/// Has rustdoc describe the packages, and gives the folder of its JSON files. `NEARMISS_API_RUST`
/// can name a folder with another `rustc` and `rustdoc`.
fn document<'a>(packages: impl Iterator<Item = &'a str>) -> PathBuf {
    let mut doc = cargo(root());
    doc.args("doc --locked --lib --no-deps --no-default-features".split(' '))
        .args(packages.flat_map(|package| ["--package", package]))
        .env("CARGO_TARGET_DIR", target().join("api"))
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", "-Z unstable-options --output-format json");
    if let Some(tools) = env::var_os("NEARMISS_API_RUST").map(PathBuf::from) {
        doc.env("RUSTC", tools.join("rustc"))
            .env("RUSTDOC", tools.join("rustdoc"));
    }
    output(&mut doc);
    target().join("api/doc")
}

/// A line for each thing that a program can rely on.
fn listing(json: &Path) -> BTreeSet<String> {
    let builder = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true);
    let api = builder.build().unwrap();
    let trait_impl = Regex::new("^(unsafe )?impl.* for ").unwrap();
    let trait_impls: HashSet<_> = api
        .items()
        .filter(|item| trait_impl.is_match(&item.to_string()))
        .map(|item| item.id())
        .collect();
    // No program can rely on a trait's absence, or name an unstable one.
    let no_promise = Regex::new(r"^impl\S* (!|core::marker::(Freeze|UnsafeUnpin) )").unwrap();

    let mut lines = BTreeSet::new();
    for item in api.items() {
        let line = item.to_string();
        // The trait settles these signatures, however its `impl` spells them.
        let is_repeat = item.parent_id().is_some_and(|id| trait_impls.contains(&id))
            && !line.starts_with("pub type ");
        if !is_repeat && !no_promise.is_match(&line) {
            // `(_)` stands for a tuple struct's private field.
            lines.insert(without_modules(line.trim_end_matches("(_)")));
        }
    }
    lines
}

/// Rustdoc names a type by the module that defines it, which may be private. So only the item's own
/// path is kept whole, and `nearmiss::rect::Rect` elsewhere in the line becomes `nearmiss::Rect`.
fn without_modules(line: &str) -> String {
    let own_path = Regex::new(r"^(#\[.*?\] )*pub (\w+ )*[\w:]+").unwrap();
    let (own, rest) = line.split_at(own_path.find(line).map_or(0, |path| path.end()));
    let modules = Regex::new(r"(\w+::)(?:[a-z0-9_]+::)+").unwrap();
    own.to_owned() + &modules.replace_all(rest, "$1")
}
