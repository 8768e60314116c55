//! `cargo course new`, and what `export` refuses. `tests/browser/game` builds and plays the results.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use cargo_metadata::{Metadata, MetadataCommand};
use nearmiss_steps::{GAMES, Step};
use nearmiss_tests::course::{course, files, put};
use nearmiss_tests::{output, refusal, root};
use tempfile::tempdir;

use crate::student_copy::{StudentCopy, assert_has};

fn new(folder: &Path, flags: &[&str]) -> Command {
    let mut command = course();
    command.arg("new").arg(folder).args(flags);
    command
}

fn main_of(game: &Path) -> String {
    fs::read_to_string(game.join("src/main.rs")).unwrap()
}

fn resolved(game: &Path) -> Metadata {
    MetadataCommand::new().current_dir(game).exec().unwrap()
}

/// The folder that Cargo takes the game's library from.
fn library(metadata: &Metadata) -> PathBuf {
    let found = metadata.packages.iter().find(|p| p.name == "nearmiss-game");
    fs::canonicalize(found.unwrap().manifest_path.parent().unwrap()).unwrap()
}

#[test]
fn a_new_game_is_at_most_30_lines_of_code_and_does_not_build_pixels() {
    let folder = tempdir().unwrap();
    let game = folder.path().join("Mon jeu d'été");
    assert_has(
        &output(&mut new(&game, &[])),
        &["cargo run", r"Mon jeu d'\''été'"],
    );
    let main = main_of(&game);
    let is_code = |line: &&str| !line.is_empty() && !line.trim().starts_with("//");
    assert!(main.lines().filter(is_code).count() <= 30);

    let has = |name: &str| resolved(&game).packages.iter().any(|p| p.name == name);
    assert!(has("softbuffer") && !has("pixels"));
    let manifest = fs::read_to_string(game.join("Cargo.toml")).unwrap();
    put(
        game.join("Cargo.toml"),
        manifest.replace("{ path", "{ features = ['pixels'], path"),
    );
    assert!(has("pixels"));
}

#[test]
fn every_step_is_a_project_with_its_files_and_laid_out_as_rustfmt_would() {
    let folder = tempdir().unwrap();
    let mut rustfmt = Command::new("rustfmt");
    for step in GAMES
        .iter()
        .flat_map(|game| Step::all(root(), game).unwrap())
    {
        let game = folder.path().join(step.name());
        output(&mut new(&game, &["--from", &step.name()]));
        assert_eq!(main_of(&game), step.source());
        assert_eq!(files(&game.join("src")).len(), 1 + step.files.len());
        rustfmt.arg(game.join("src/main.rs"));
    }
    output(rustfmt.args(["--check", "--edition", "2024"]));

    for (typed, meant) in [
        ("pong", "pong-8"),
        (" Flappy 03 ", "flappy-3"),
        ("pong_2", "pong-2"),
    ] {
        let game = folder.path().join("typed").join(meant);
        output(&mut new(&game, &["--from", typed]));
        assert_eq!(main_of(&game), main_of(&folder.path().join(meant)));
    }
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let folder = tempdir().unwrap();
    put(folder.path().join("used/notes.txt"), "mine");
    for (name, flags, cause) in [
        ("used", &[][..], "is in use"),
        ("used/notes.txt", &[], "is in use"),
        ("missing/../used", &[], "is in use"),
        (
            "a",
            &["--from", "tetris"],
            "choose from pong, flappy, platformer, baseball",
        ),
        ("a", &["--from", "pong-0"], "pong-1 to pong-8"),
        ("a", &["--from", "pong-99999999999"], "pong-1 to pong-8"),
        ("a", &["--git", "git@example.org:you/near-miss"], "ssh://"),
    ] {
        assert_has(
            &refusal(&mut new(&folder.path().join(name), flags)),
            &[cause],
        );
        assert_eq!(files(folder.path()), [Path::new("used/notes.txt")]);
    }
}

#[test]
fn a_game_made_from_a_handout_finds_it_from_beside_it_or_inside_it() {
    let (copy, folder) = (StudentCopy::take(), tempdir().unwrap());
    for game in [folder.path().join("игра 1"), copy.root.join("my game")] {
        output(new(&game, &["--from", "baseball"]).current_dir(&copy.root));
        let metadata = resolved(&game);
        assert_eq!(
            library(&metadata),
            fs::canonicalize(copy.root.join("shared/game")).unwrap()
        );
        assert_eq!(metadata.workspace_members.len(), 1);
        fs::remove_dir_all(game).unwrap();
    }
    let among = refusal(new("chapters/15-mine".as_ref(), &[]).current_dir(&copy.root));
    assert_has(&among, &["beside the course"]);
}

#[test]
#[ignore = "it needs git, and uses what was last committed"]
fn a_game_can_depend_on_a_repository() {
    let folder = tempdir().unwrap();
    let url = format!("file://{}", root().display());
    output(&mut new(folder.path(), &["--git", &url]));
    let metadata = resolved(folder.path());
    let found = metadata.packages.iter().find(|p| p.name == "nearmiss-game");
    assert_has(
        &found.unwrap().source.as_ref().unwrap().repr,
        &["git+file://"],
    );
}

#[test]
fn export_says_what_is_missing_and_replaces_no_page_but_its_own() {
    let folder = tempdir().unwrap();
    let (game, site) = (folder.path().join("game"), folder.path().join("site"));
    let export = || {
        let mut command = course();
        command.arg("export").arg(&game).arg("--out").arg(&site);
        command
    };
    assert_has(&refusal(&mut export()), &["has no Cargo.toml"]);
    output(&mut new(&game, &[]));
    // Asked where the target's libraries are, this names no folder.
    assert_has(
        &refusal(export().env("RUSTC", "echo")),
        &["rustup target add wasm32-unknown-unknown"],
    );
    assert!(!site.exists());

    put(site.join("index.html"), "mine");
    assert_has(
        &refusal(&mut export()),
        &["index.html is not from an earlier export"],
    );
    assert_eq!(fs::read_to_string(site.join("index.html")).unwrap(), "mine");
}
