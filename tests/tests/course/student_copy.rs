//! One handout, which tests take turns to work in. Each gets it with no exercise started.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, MutexGuard};

use nearmiss_tests::course::{Exercise, course, exercises, put};
use nearmiss_tests::{cargo, output, target};

pub struct StudentCopy {
    pub root: PathBuf,
    _turn: MutexGuard<'static, bool>,
}

impl StudentCopy {
    pub fn take() -> Self {
        static IS_WRITTEN: Mutex<bool> = Mutex::new(false);
        let mut turn = IS_WRITTEN
            .lock()
            .unwrap_or_else(|failed| failed.into_inner());
        let root = target().join("student/near miss");
        if !std::mem::replace(&mut *turn, true) {
            let _ = fs::remove_dir_all(&root);
            output(course().arg("handout").arg(&root));
        }
        for exercise in exercises() {
            put(root.join(&exercise.file), exercise.starter());
        }
        let _ = fs::remove_file(root.join("assignment.toml"));
        Self { root, _turn: turn }
    }

    pub fn cargo(&self, arguments: &str) -> Command {
        let mut command = cargo(&self.root);
        command
            .args(arguments.split(' '))
            .env("CARGO_TARGET_DIR", self.root.with_file_name("target"));
        command
            .env_remove("NEARMISS_BOOK")
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command
    }

    /// Whether the command succeeded, and what it printed.
    pub fn run(&self, arguments: &str) -> (bool, String) {
        let output = self.cargo(arguments).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.success(), text)
    }

    pub fn save(&self, name: &str, source: &str) {
        put(self.root.join(Exercise::named(name).file), source);
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    let squeeze = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in parts {
        assert!(
            squeeze(text).contains(&squeeze(part)),
            "no `{part}` in:\n{text}"
        );
    }
}
