//! The flags, on the real programs.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use nearmiss_testing::decode_png;
use nearmiss_tests::{Chapter, chapters, output, refusal};
use serde_json::Value;
use tempfile::tempdir;

fn flappy(flags: &str) -> Command {
    let mut command = Chapter::named("flappy").command();
    command.args(flags.split_whitespace());
    command
}

/// The names under `Pitfalls:` in the chapter's help.
fn pitfalls(chapter: &Chapter) -> Vec<String> {
    let help = output(chapter.command().arg("--help"));
    assert!(help.contains("Controls:") && help.contains("Debugger:"));
    let rows = help.lines().skip_while(|line| *line != "Pitfalls:").skip(1);
    let names = rows.map_while(|row| row.split_whitespace().next());
    names.map(str::to_owned).collect()
}

#[test]
fn every_chapter_repeats_its_recording_with_no_other_flag() {
    let folder = tempdir().unwrap();
    for chapter in chapters() {
        let run = |flags: &[&str]| {
            let mut command = chapter.command();
            command.args(["--headless", "--trace", "--screenshot", "last.png"]);
            let trace = output(command.args(flags).current_dir(&folder));
            (trace, fs::read(folder.path().join("last.png")).unwrap())
        };
        let (tour, pitfalls) = (chapter.tour(), pitfalls(chapter));
        assert!(!pitfalls.is_empty(), "{} lists no pitfall", chapter.name);
        for pitfall in pitfalls {
            let tour = tour.to_str().unwrap();
            let first = run(&[
                "--replay",
                tour,
                "--seed=9",
                "--pitfall",
                &pitfall,
                "--record=r",
            ]);
            assert!(
                first == run(&["--replay=r"]),
                "{} with {pitfall}",
                chapter.name
            );
        }
    }
}

#[test]
fn a_trace_has_exactly_the_frames_asked_for_counted_from_1() {
    for chapter in chapters() {
        let trace = output(
            chapter
                .command()
                .args(["--headless", "--frames=3", "--trace"]),
        );
        let frame = |line| serde_json::from_str::<Value>(line).unwrap()["frame"].clone();
        assert_eq!(trace.lines().map(frame).collect::<Vec<_>>(), [1, 2, 3]);
    }
    assert_eq!(output(&mut flappy("--headless --frames 0 --trace")), "");
}

#[test]
fn a_recording_carries_the_chapters_own_flags_and_a_flag_overrides_it() {
    let folder = tempdir().unwrap();
    let run = |flags| output(flappy(flags).current_dir(&folder));
    run("--headless --frames 5 --gaps -30,40 --inset=4 --record r --screenshot s.png");
    let text = fs::read_to_string(folder.path().join("r")).unwrap();
    assert!(
        text.ends_with("set gaps -30,40\nset inset 4\nframes 5\n"),
        "{text}"
    );
    assert!(run("--headless --replay r --trace --inset 9").contains(r#""inset":9.0"#));

    let (width, height, _) = decode_png(&fs::read(folder.path().join("s.png")).unwrap()).unwrap();
    assert_eq!((width, height), (800, 600));
}

#[test]
fn bad_input_gets_a_message_that_names_the_cause() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("bad.replay"), "seed 1\n\n5 prss space\n").unwrap();
    let huge = fs::File::create(folder.path().join("huge")).unwrap();
    huge.set_len(129 << 20).unwrap();
    for (flags, cause) in [
        (
            "--replay bad.replay",
            "bad.replay, line 3: there is no event `prss`",
        ),
        ("--replay nowhere", "cannot read nowhere"),
        ("--replay huge", "huge: a replay can be at most 128 MiB"),
        ("--headless", "--headless needs --frames"),
        ("--frames -1", "--frames"),
        (
            "--pitfall wobbly",
            "no pitfall `wobbly`; choose from no-ceiling",
        ),
        ("--gaps=1,x", "--gaps: expected a whole number"),
        (
            "--inset 20",
            "--inset: expected a whole number from 0 to 19",
        ),
        ("--record no/such/folder", "cannot write no/such/folder"),
        ("--record x --screenshot x", "the same file"),
    ] {
        let message = refusal(flappy(flags).current_dir(&folder));
        assert!(message.contains(cause), "{flags}: {message}");
    }
}

#[test]
fn a_reader_that_stops_early_is_no_error() {
    let mut command = flappy("--headless --frames 100000 --trace");
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap().starts_with(r#"{"frame":1,"#));
    assert!(child.wait().unwrap().success());
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_what_to_do_and_keeps_an_earlier_recording() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("r"), "precious").unwrap();
    let mut command = flappy("--record r");
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    let message = refusal(command.current_dir(&folder));
    assert!(
        message.contains("No display") && message.contains("--headless"),
        "{message}"
    );
    assert_eq!(fs::read(folder.path().join("r")).unwrap(), b"precious");
}
