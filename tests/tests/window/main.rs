//! Real windows under Xvfb and Weston, through pixels and through the fallback.

#![cfg(target_os = "linux")]

mod desktop;
mod endings;
mod process;
mod run;
mod wayland;
mod weston;

use std::fs;

use desktop::Desktop;
use nearmiss_tests::{Chapter, chapters, refusal};
use serde_json::Value;

/// Runs `test` with a GPU (Mesa's software one will do) and with none. It gives standard error.
fn with_and_without_gpu(test: impl Fn(bool) -> String) {
    for gpu in [true, false] {
        let errors = test(gpu);
        let notes = errors
            .lines()
            .filter(|line| line.starts_with("note: no usable GPU"));
        assert_eq!(notes.count(), usize::from(!gpu), "gpu {gpu}: {errors}");
    }
}

/// As [`with_and_without_gpu`], on a new X server each time.
fn both_ways(test: impl Fn(&Desktop, bool) -> String) {
    with_and_without_gpu(|gpu| test(&Desktop::new(), gpu));
}

fn player_at(x: i32, y: i32) -> impl Fn(&Value) -> bool {
    move |state| state["player"]["x"] == f64::from(x) && state["player"]["y"] == f64::from(y)
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn every_chapters_window_shows_the_headless_frame() {
    for chapter in chapters() {
        // The first second and a half of the tour. A replay pauses at its stated length.
        let tour = fs::read_to_string(chapter.tour()).unwrap();
        let lines = tour.lines().filter(|line| !line.starts_with("frames"));
        let short = lines.chain(["frames 90"]).collect::<Vec<_>>().join("\n");
        both_ways(|desktop, gpu| {
            fs::write(desktop.folder.path().join("r"), &short).unwrap();
            let frame = desktop.headless(chapter, &["--replay=r"]);
            let window = desktop.open(desktop.command(chapter, gpu).arg("--replay=r"));
            window.until("the end of the replay", |state| state["frame"] == 90);
            window.expect_picture(&frame, 640_u32.div_ceil(frame.0), 0);
            window.close()
        });
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn dragging_and_keys_make_two_edges_touch_and_the_recording_repeats_it() {
    let chapter = Chapter::named("rect-rect");
    both_ways(|desktop, gpu| {
        let window = desktop.open(desktop.command(chapter, gpu).arg("--record=r"));
        window.send("mousemove 52 140 mousedown 1 mousemove 58 180 mouseup 1");
        window.until("the drag", player_at(19, 80));
        window.send("key Right");
        let state = window.until("the key", player_at(20, 80));
        assert!(state["intersect"] == true && state["hit"] == false);

        let touching = desktop.headless(chapter, &["--frames=1", "--player=20,80"]);
        window.expect_picture(&touching, 2, 0);
        let errors = window.close();
        assert!(desktop.headless(chapter, &["--replay=r"]) == touching);
        errors
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn flappy_waits_for_a_click_ends_restarts_and_saves_on_ctrl_c() {
    let chapter = Chapter::named("flappy");
    both_ways(|desktop, gpu| {
        let mut command = desktop.command(chapter, gpu);
        let window = desktop.open(command.args(["--record=r", "--screenshot=last.png"]));
        window.expect_picture(&desktop.headless(chapter, &["--frames=0"]), 1, 0);
        window.send("mousemove 300 300 click 1");
        assert_eq!(window.until("the start", |_| true)["player"]["y"], 295.0);
        window.until("the fall", |state| state["state"] == "game_over");
        // The end of a game stays up for a second, whatever is pressed.
        window.send("sleep 1.1 key space");
        window.until("a new game", |state| {
            state["state"] == "play" && state["pipes"] == 2
        });
        window.signal("INT");
        let errors = window.finish();

        let last = fs::read(desktop.folder.path().join("last.png")).unwrap();
        let replayed = desktop.headless(chapter, &["--replay=r"]);
        assert!(nearmiss_testing::decode_png(&last) == Some(replayed));
        errors
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn a_hidpi_window_can_be_resized_hidden_and_shown() {
    let chapter = Chapter::named("rect-rect");
    both_ways(|desktop, gpu| {
        let frame = desktop.headless(chapter, &["--frames=1"]);
        let window = desktop.open(
            desktop
                .command(chapter, gpu)
                .env("WINIT_X11_SCALE_FACTOR", "2"),
        );
        window.expect_picture(&frame, 4, 0);
        window.send("windowsize --sync WINDOW 1 1");
        window.send("windowsize --sync WINDOW 760 612");
        window.expect_picture(&frame, 2, 60);

        window.send("windowunmap --sync WINDOW");
        window.send("windowmap --sync WINDOW windowfocus --sync WINDOW");
        window.expect_picture(&frame, 2, 60);
        window.send("mousemove 112 140 mousedown 1 mousemove 312 340 mouseup 1");
        window.until("the drag, beside the bars", player_at(116, 160));
        window.close()
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn a_window_keeps_drawing_after_its_corner_is_dragged() {
    let chapter = Chapter::named("rect-rect");
    both_ways(|desktop, gpu| {
        let window = desktop.open(&mut desktop.command(chapter, gpu));
        window.until("the first update", |_| true);
        // No size comes twice, so a surface that is stuck on one never fits again by luck.
        let sizes = (0..600).map(|n| format!("windowsize WINDOW {} 500 sleep 0.002 ", 100 + n));
        window.send(&(sizes.collect::<String>() + "windowsize WINDOW 760 612"));
        window.send("key Right");
        window.until("the key", player_at(17, 60));
        window.expect_picture(
            &desktop.headless(chapter, &["--frames=1", "--player=17,60"]),
            2,
            60,
        );
        window.close()
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn losing_the_focus_releases_a_held_key() {
    let (desktop, chapter) = (Desktop::new(), Chapter::named("rect-rect"));
    let window = desktop.open(desktop.command(chapter, false).arg("--record=r"));
    window.send("keydown Right");
    window.until("the key", player_at(17, 60));
    window.send("windowunmap --sync WINDOW");
    let hidden = window.until("an update", |_| true)["frame"]
        .as_u64()
        .unwrap();
    window.until("more updates", |state| {
        state["frame"].as_u64() > Some(hidden + 60)
    });
    window.signal("INT");
    window.finish();
    let recording = fs::read_to_string(desktop.folder.path().join("r")).unwrap();
    assert!(recording.contains("release right"), "{recording}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_debugger_steps_rewinds_switches_and_restarts() {
    let (desktop, chapter) = (Desktop::new(), Chapter::named("rect-rect"));
    fs::write(desktop.folder.path().join("r"), "1 press right\nframes 40").unwrap();
    let window = desktop.open(desktop.command(chapter, false).arg("--replay=r"));
    window.until("the end of the replay", |state| state["frame"] == 40);
    for (keys, flags) in [
        ("key b comma b", &["--frames=37"][..]),
        ("key n", &["--frames=38"]),
        ("key h Escape o", &["--frames=38", "--overlay"]),
        (
            "key f f",
            &["--frames=38", "--overlay", "--pitfall=one-side"],
        ),
    ] {
        window.send(keys);
        window.expect_picture(
            &desktop.headless(chapter, &[&["--replay=r"], flags].concat()),
            2,
            0,
        );
    }
    window.send("key p");
    window.until("play to go on", |state| state["frame"] == 40);
    window.send("key r");
    window.until("the restart", |state| state["frame"] == 1);
    window.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_system_library_is_explained() {
    for library in ["libxkbcommon-x11.so", "libXcursor.so"] {
        // The loader finds these empty files first, and gives up.
        let desktop = Desktop::new();
        for version in ["", ".0", ".1"] {
            fs::write(
                desktop.folder.path().join(format!("{library}{version}")),
                "",
            )
            .unwrap();
        }
        let mut command = desktop.command(Chapter::named("flappy"), false);
        let message = refusal(
            command
                .arg("--frames=1")
                .env("LD_LIBRARY_PATH", desktop.folder.path()),
        );
        assert!(
            message.contains("A system library is missing") && message.contains("apt install"),
            "{message}"
        );
    }
}
