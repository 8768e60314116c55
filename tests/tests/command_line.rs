//! The flags, on the real programs.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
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

/// Other names for `file` in `folder`, whether it exists or not.
fn other_names(folder: &Path, file: &str) -> Vec<String> {
    fs::create_dir(folder.join("inner")).unwrap();
    let whole = folder.join(file).display().to_string();
    let mut names = vec![file.to_owned(), format!("inner/../{file}"), whole];
    if folder.join(file).exists() {
        fs::hard_link(folder.join(file), folder.join("hard")).unwrap();
        names.push("hard".to_owned());
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(file, folder.join("soft")).unwrap();
        names.push("soft".to_owned());
    }
    names
}

#[test]
fn an_output_that_is_an_input_by_any_name_is_refused_and_the_file_is_untouched() {
    let both = &["--record", "--screenshot"][..];
    let level = Chapter::named("platformer").folder.join("levels/ledge.txt");
    let image = Chapter::named("hit-areas").folder.join("images/tiny.png");
    let tour = Chapter::named("flappy").tour();
    for (chapter, input, original, outputs) in [
        ("platformer", "--level", &level, both),
        ("hit-areas", "--field", &image, both),
        ("sprite-masks", "--sprite", &image, both),
        ("flappy", "--replay", &tour, &["--screenshot"]),
    ] {
        let (folder, original) = (tempdir().unwrap(), fs::read(original).unwrap());
        fs::write(folder.path().join("mine"), &original).unwrap();
        for name in other_names(folder.path(), "mine") {
            for flag in outputs {
                let mut command = Chapter::named(chapter).command();
                command.args(["--headless", "--frames=1", input, "mine", flag, &name]);
                let message = refusal(command.current_dir(&folder));
                let cause = format!("{input} and {flag} name the same file");
                assert!(message.contains(&cause), "{name}: {message}");
                assert_eq!(fs::read(folder.path().join("mine")).unwrap(), original);
            }
        }
    }
}

#[test]
fn a_recording_and_a_screenshot_cannot_share_a_file_old_or_new() {
    for before in [Some("precious"), None] {
        let folder = tempdir().unwrap();
        let file = folder.path().join("out");
        before.inspect(|text| fs::write(&file, text).unwrap());
        for name in other_names(folder.path(), "out") {
            for [record, screenshot] in [["out", &name], [&name, "out"]] {
                let mut command = flappy("--headless --frames 1");
                command.args(["--record", record, "--screenshot", screenshot]);
                let message = refusal(command.current_dir(&folder));
                assert!(message.contains("the same file"), "{name}: {message}");
                assert_eq!(fs::read_to_string(&file).ok().as_deref(), before);
            }
        }
    }
}

#[test]
fn a_replay_can_be_extended_in_place_but_never_cut_short() {
    let folder = tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let run = |frames| {
        let mut command = flappy("--headless --replay r --record r --frames");
        output(command.arg(frames).current_dir(&folder))
    };
    fs::write(folder.path().join("r"), "frames 20\n15 press space\n").unwrap();
    run("30");
    let extended = read("r");
    assert!(
        extended.ends_with("frames 30\n15 press space\n"),
        "{extended}"
    );

    run("10");
    run("29");
    assert_eq!(read("r"), extended);
    assert!(read("r.1").ends_with("frames 10\n"));
    assert!(read("r.2").ends_with("frames 29\n15 press space\n"));
}

#[test]
#[cfg(unix)]
fn saving_follows_a_link_keeps_permissions_and_can_go_down_a_pipe() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let file = folder.path().join("r");
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("r", folder.path().join("link")).unwrap();
    output(flappy("--headless --frames 3 --record link").current_dir(&folder));

    let piped = output(&mut flappy("--headless --frames 3 --record /dev/stdout"));
    assert!(piped.ends_with("frames 3\n"), "{piped}");
    assert_eq!(fs::read_to_string(&file).unwrap(), piped);
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
#[cfg(unix)]
fn a_save_that_runs_out_of_room_leaves_the_old_file_whole() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("s.png"), "precious").unwrap();
    let mut command = Command::new("sh");
    // No file may grow past one block, and trying is an error instead of a signal.
    command.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$0" "$@""#]);
    command.arg(flappy("").get_program());
    command.args(["--headless", "--frames=1", "--screenshot=s.png"]);
    let message = refusal(command.current_dir(&folder));
    assert!(message.contains("cannot write s.png"), "{message}");
    assert_eq!(fs::read(folder.path().join("s.png")).unwrap(), b"precious");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
