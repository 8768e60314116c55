//! The book's last page, followed from outside the checkout.

use std::fs;
use std::process::Command;

use nearmiss_tests::{output, root};
use tempfile::tempdir;

#[test]
fn a_new_project_can_use_the_library_and_prints_what_the_book_says() {
    let (folder, library) = (tempdir().unwrap(), root().join("shared/collision"));
    let game = folder.path().join("my-game");
    let cargo = |words: &[&str]| {
        let mut command = Command::new(env!("CARGO"));
        command
            .args(words)
            .env("CARGO_TARGET_DIR", folder.path().join("target"));
        command
    };
    output(cargo(&["new"]).arg(&game));
    output(
        cargo(&["add", "nearmiss", "--path"])
            .arg(&library)
            .current_dir(&game),
    );
    fs::copy(
        library.join("examples/one_frame.rs"),
        game.join("src/main.rs"),
    )
    .unwrap();

    let printed = output(cargo(&["run"]).current_dir(&game));
    let page = fs::read_to_string(root().join("book/src/your-own-game.md")).unwrap();
    assert!(
        page.contains(&format!("```text\n{printed}```")),
        "{printed}"
    );
}
