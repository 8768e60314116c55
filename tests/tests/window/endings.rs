//! Runs that are ended from outside, and must still be saved.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use nearmiss_tests::Chapter;
use tempfile::tempdir;

use crate::desktop::{Desktop, Window};
use crate::process::Process;
use crate::run::{self, Run, SAVE};
use crate::{both_ways, player_at};

/// Plays a little, lets `end` end it, and expects the run to be saved and this exit `status`.
fn is_saved_after(status: i32, end: impl Fn(&Desktop, &Window)) {
    let chapter = Chapter::named("rect-rect");
    both_ways(|desktop, gpu| {
        let window = desktop.open(desktop.command(chapter, gpu).args(SAVE));
        window.send("mousemove 52 140 mousedown 1 mousemove 58 180 mouseup 1");
        window.until("the drag", player_at(19, 80));
        end(desktop, &window);
        let ending = window.run.end();
        ending.expect_saved(chapter);
        assert_eq!(ending.status.code(), Some(status), "{}", ending.errors);
        ending.errors
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn a_run_is_saved_when_its_window_is_destroyed() {
    is_saved_after(1, |_, window| drop(window.send("windowclose WINDOW")));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn a_run_is_saved_when_the_x_server_cuts_it_off() {
    is_saved_after(1, |_, window| drop(window.send("windowkill WINDOW")));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn a_run_is_saved_when_the_x_server_goes() {
    is_saved_after(1, |desktop, _| desktop.server.signal("TERM"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn a_run_is_saved_on_sighup() {
    is_saved_after(0, |_, window| window.signal("HUP"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_that_is_still_waiting_to_start_is_saved_when_the_x_server_goes() {
    let (desktop, chapter) = (Desktop::new(), Chapter::named("flappy"));
    let window = desktop.open(desktop.command(chapter, false).args(SAVE));
    window.expect_picture(&desktop.headless(chapter, &["--frames=0"]), 1, 0);
    desktop.server.signal("TERM");
    window.run.end();
    let recording = fs::read_to_string(desktop.folder.path().join("r")).unwrap();
    assert!(recording.ends_with("frames 0\n"), "{recording}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn taking_over_from_a_replay_that_is_recorded_in_place_loses_neither_run() {
    let (desktop, chapter) = (Desktop::new(), Chapter::named("rect-rect"));
    let (file, replay) = (desktop.folder.path().join("r"), "frames 9\n9 press down\n");
    fs::write(&file, replay).unwrap();
    let window = desktop.open(
        desktop
            .command(chapter, false)
            .args(["--replay=r", "--record=r"]),
    );
    window.until("the end of the replay", |state| state["frame"] == 9);
    window.send("key b b Right p");
    window.until("a longer run", |state| state["frame"] == 20);
    assert!(window.close().contains("the recording is r.1"));
    assert_eq!(fs::read_to_string(&file).unwrap(), replay);
    let recording = fs::read_to_string(file.with_extension("1")).unwrap();
    assert!(recording.contains("8 press right"), "{recording}");
}

#[test]
fn a_headless_run_is_saved_on_a_signal_and_then_dies_of_it() {
    let chapter = Chapter::named("rect-rect");
    for (signal, number) in [("HUP", 1), ("INT", 2), ("TERM", 15)] {
        let folder = tempdir().unwrap();
        let mut command = run::command(chapter, folder.path(), false);
        let run = Run::start(command.args(["--headless", "--frames=10000000"]).args(SAVE));
        run.until("the first update", |_| true);
        run.signal(signal);
        let ending = run.end();
        ending.expect_saved(chapter);
        assert_eq!(ending.status.signal(), Some(number));
    }
}

#[test]
fn under_nohup_a_run_outlives_sighup() {
    let folder = tempdir().unwrap();
    let mut command = Command::new("nohup");
    command.arg(Chapter::named("rect-rect").command().get_program());
    command.args(["--headless", "--frames=5000", "--trace", "--record=r"]);
    let child = command.current_dir(&folder).stdout(Stdio::piped()).spawn();
    let mut process = Process(child.unwrap());
    // The trace is more than a pipe holds, so the run cannot end until the rest is read.
    let mut lines = BufReader::new(process.0.stdout.take().unwrap()).lines();
    lines.next();
    process.signal("HUP");
    assert_eq!(lines.count(), 4999);
    assert!(process.wait().success());
}

#[test]
fn a_run_is_saved_without_a_panic_when_nothing_can_be_printed() {
    // Every write to this fails, as it does to a terminal that has been closed.
    let full = || File::create("/dev/full").unwrap();
    let folder = tempdir().unwrap();
    let mut command = run::command(Chapter::named("rect-rect"), folder.path(), false);
    command.args(["--headless", "--frames=9", "--trace", "--record=r"]);
    let status = command.stdout(full()).stderr(full()).status().unwrap();
    assert_eq!(status.code(), Some(1));
    let recording = fs::read_to_string(folder.path().join("r")).unwrap();
    assert!(recording.ends_with("frames 1\n"), "{recording}");
}
