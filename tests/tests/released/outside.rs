//! Somebody else's project, written against a release, still builds and gets the same results.

use std::fs;

use nearmiss_tests::{cargo, root, target};

use crate::released;

#[test]
#[ignore = "slow: it builds the libraries and the chapters again"]
fn the_outside_program_passes_its_tests_and_rustfmt_and_clippy() {
    for project in released("outside") {
        // It takes the versions of other people's crates that the workspace has now.
        fs::copy(root().join("Cargo.lock"), project.join("Cargo.lock")).unwrap();
        let run = |arguments: &str| {
            let mut command = cargo(&project);
            command.env("CARGO_TARGET_DIR", target().join("outside"));
            let result = command.args(arguments.split(' ')).output().unwrap();
            let text = [result.stdout, result.stderr].concat();
            let text = String::from_utf8_lossy(&text);
            assert!(result.status.success(), "cargo {arguments}:\n{text}");
        };
        run("test");
        run("fmt --check");
        // A later release may deprecate what it uses.
        run("clippy --all-targets -- -D warnings -A deprecated");
    }
}
