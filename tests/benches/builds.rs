//! A cold build of Flappy beside a bare window program, the time from an edit to a run, and the
//! same two for checking an exercise.
//! It works on a fresh clone, so it measures what was last committed.

use std::fs;
use std::process::Command;

use nearmiss_tests::course::Exercise;
use nearmiss_tests::timing::{bare_build, seconds};
use nearmiss_tests::{cargo, output, root};
use tempfile::tempdir;

fn main() {
    let scratch = tempdir().unwrap();
    let ours = scratch.path().join("ours");
    output(Command::new("git").arg("clone").arg(root()).arg(&ours));
    output(cargo(&ours).arg("fetch"));

    let run = "run --package flappy -- --headless --frames 1";
    let (baseline, cold) = (bare_build(), seconds(&ours, run));
    println!(
        "cold build: bare {baseline:.0} s, flappy {cold:.0} s, ratio {:.2}",
        cold / baseline
    );

    let tuning = ours.join("chapters/05-flappy/src/tuning.rs");
    let source = fs::read_to_string(&tuning).unwrap();
    let mut edits = ["0.16", "0.17", "0.18", "0.19", "0.2"].map(|gravity| {
        let edited = source.replace("= 0.15;", &format!("= {gravity};"));
        assert_ne!(edited, source);
        fs::write(&tuning, edited).unwrap();
        seconds(&ours, run)
    });
    edits.sort_by(f64::total_cmp);
    println!(
        "edit and run: median {:.2} s, {:.3} of the cold build",
        edits[2],
        edits[2] / cold
    );

    fs::remove_dir_all(ours.join("target")).unwrap();
    let exercise = Exercise::named("shared_rect");
    let check = |attempt: usize| {
        fs::write(
            ours.join(&exercise.file),
            format!("{}// {attempt}", exercise.solution()),
        )
        .unwrap();
        seconds(&ours, "course check shared_rect")
    };
    let (first, mut later) = (check(0), [1, 2, 3, 4, 5].map(check));
    later.sort_by(f64::total_cmp);
    println!(
        "first check: {first:.0} s, {:.2} of the bare program",
        first / baseline
    );
    println!(
        "check after a save: median {:.2} s, {:.3} of the bare program",
        later[2],
        later[2] / baseline
    );
}
