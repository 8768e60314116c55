//! Grades a made-up class of 10 and one of 100. Everyone hands in every exercise, and no two files
//! are the same, so no result is used twice.

use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use nearmiss_tests::course::{Exercise, course, exercises, process_status, put};
use tempfile::tempdir;

/// Of every ten answers, six are right, three are wrong or unfinished, and one does not compile.
fn answer(exercise: &Exercise, student: usize, index: usize) -> String {
    let code = match (student * 3 + index) % 10 {
        0..6 => exercise.solution(),
        6 | 7 => exercise
            .solution()
            .replacen(" < ", " <= ", 1)
            .replacen(" + ", " - ", 1),
        8 => exercise.starter(),
        _ => exercise.solution().replacen('{', "{ let", 1),
    };
    format!("{code}\npub const STUDENT: usize = {student};\n")
}

/// The seconds, and the grader's own peak memory in MiB, which is known only on Linux.
fn grade(students: usize) -> (f64, f64) {
    let scratch = tempdir().unwrap();
    let class = scratch.path().join("class");
    for (index, exercise) in exercises().iter().enumerate() {
        for student in 0..students {
            put(
                class.join(format!("student {student}/{}.rs", exercise.name)),
                answer(exercise, student, index),
            );
        }
    }
    let mut command = course();
    command
        .arg("grade")
        .arg(class)
        .arg("--out")
        .arg(scratch.path().join("grades"));
    let (start, mut peak) = (Instant::now(), f64::NAN);
    let mut grader = command.stdout(Stdio::null()).spawn().unwrap();
    while grader.try_wait().unwrap().is_none() {
        peak = process_status(grader.id(), "VmHWM").map_or(peak, |kib| kib as f64 / 1024.0);
        thread::sleep(Duration::from_millis(20));
    }
    assert!(grader.wait().unwrap().success());
    (start.elapsed().as_secs_f64(), peak)
}

fn main() {
    grade(1);
    let (small, large) = (grade(10), grade(100));
    println!("{} exercises each", exercises().len());
    println!("10 students: {:.0} s, {:.0} MiB", small.0, small.1);
    println!("100 students: {:.0} s, {:.0} MiB", large.0, large.1);
    println!(
        "ratios: time {:.1}, memory {:.2}",
        large.0 / small.0,
        large.1 / small.1
    );
}
