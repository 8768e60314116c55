//! A script that runs a chapter still gets the same answers.

use std::path::Path;
use std::process::Command;

use nearmiss_tests::{Chapter, output};

use crate::trace::difference;
use crate::{json, released, text};

#[test]
fn every_flag_and_pitfall_is_still_offered() {
    for file in released("flags.json") {
        for (chapter, names) in json(&text(file)).as_object().unwrap() {
            let help = output(Chapter::named(chapter).command().arg("--help"));
            for name in ["flags", "pitfalls"]
                .iter()
                .flat_map(|kind| names[kind].as_array().unwrap())
            {
                // A name starts its line, unless a short form such as `-h,` does.
                let mut starts = help
                    .lines()
                    .filter_map(|line| line.split_whitespace().find(|word| !word.ends_with(',')));
                assert!(starts.any(|word| name == word), "{chapter} has no {name}");
            }
        }
    }
}

#[test]
fn every_command_line_ends_in_the_same_state() {
    for file in released("command-lines.jsonl") {
        for run in text(file).lines().map(json) {
            let [chapter, flags] = ["chapter", "flags"].map(|name| run[name].as_str().unwrap());
            let printed = output(Chapter::named(chapter).command().args(flags.split(' ')));
            let last = printed.lines().last().map(json);
            let difference = difference(&run["last"], last.as_ref());
            assert_eq!(difference, None, "{chapter} {flags}");
        }
    }
}

#[test]
fn probes_of_the_built_in_map_get_the_same_answers() {
    for file in released("probes.txt") {
        assert_probes(Chapter::named("hit-areas").command(), &file);
    }
}

/// Each line of `file` is a point, and then its answer.
pub fn assert_probes(mut command: Command, file: &Path) {
    let mut answers = String::new();
    for line in text(file).lines() {
        let (point, answer) = line.split_once(' ').unwrap();
        command.args(["--probe", point]);
        answers += &format!("{answer}\n");
    }
    assert_eq!(output(&mut command), answers);
}
