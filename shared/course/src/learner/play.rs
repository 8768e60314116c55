//! A chapter's demo, on the learner's function.

use std::ffi::OsString;

use anyhow::{Context, Result, bail};

use crate::course::Course;

/// `name` is an exercise or a chapter. Gives whether the demo built and ran.
pub fn play(course: &Course, name: &str, flags: &[OsString]) -> Result<bool> {
    let playable_in = |package: &str| {
        let mut lessons = course.lessons.iter();
        lessons
            .find(|lesson| lesson.package().eq_ignore_ascii_case(package) && lesson.is_playable())
    };
    let lesson = playable_in(name.trim()).map_or_else(|| course.lesson(name), Ok)?;
    if !lesson.is_playable() {
        let other = playable_in(lesson.package())
            .map(|other| format!("; try `cargo course play {}`", other.name));
        bail!(
            "the demo makes no use of {}{}",
            lesson.name,
            other.unwrap_or_default()
        );
    }
    // A run with no window need not wait for the graphics libraries.
    let feature = if flags.iter().any(|flag| flag == "--headless") {
        "play"
    } else {
        "window"
    };
    let mut command = course.cargo("run");
    command.args(["--package", &format!("{}-exercises", lesson.package())]);
    command
        .args(["--example", lesson.name, "--features", feature, "--"])
        .args(flags);
    Ok(command.status().context("cannot run cargo")?.success())
}
