//! Real windows under headless Weston.

use std::fs;

use nearmiss_tests::Chapter;

use crate::process::wait_for;
use crate::run::{Picture, Run, SAVE, headless};
use crate::weston::Weston;
use crate::with_and_without_gpu;

/// Whether `frame` is anywhere on `screen`, `zoom` times as large. Weston chooses the place.
fn shows(screen: &Picture, frame: &Picture, zoom: u32) -> bool {
    fn pixel((width, _, pixels): &Picture, x: u32, y: u32) -> &[u8] {
        &pixels[(x + y * width) as usize * 4..][..3]
    }
    let (width, height) = (frame.0 * zoom, frame.1 * zoom);
    let is_at = |left, top| {
        let same = |x, y| pixel(screen, left + x, top + y) == pixel(frame, x / zoom, y / zoom);
        // The diagonal rules out most places quickly.
        (0..height.min(width)).step_by(7).all(|n| same(n, n))
            && (0..height).all(|y| (0..width).all(|x| same(x, y)))
    };
    (0..=screen.1 - height).any(|top| (0..=screen.0 - width).any(|left| is_at(left, top)))
}

/// Plays a replay, and expects its last frame on the screen and in the saved files.
fn play_a_replay(gpu: bool, scale: u32) -> String {
    let (weston, chapter) = (Weston::new((700, 720), scale), Chapter::named("rect-rect"));
    let folder = weston.folder.path();
    fs::write(folder.join("moves"), "frames 40\n1 press right\n").unwrap();
    let frame = headless(chapter, folder, &["--replay=moves"]);
    let mut command = weston.command(chapter, gpu);
    let run = Run::start(command.arg("--replay=moves").args(SAVE));
    run.until("the end of the replay", |state| state["frame"] == 40);
    wait_for("the screen to match the headless frame", || {
        shows(&weston.screenshot(), &frame, 2 * scale).then_some(())
    });
    run.signal("INT");
    let ending = run.end();
    assert!(ending.status.success(), "{}", ending.errors);
    ending.expect_saved(chapter);
    ending.errors
}

#[test]
#[ignore = "needs Weston and a Vulkan driver"]
fn a_wayland_window_plays_a_replay_shows_its_last_frame_and_saves() {
    with_and_without_gpu(|gpu| play_a_replay(gpu, 1));
}

#[test]
#[ignore = "needs Weston and a Vulkan driver"]
fn a_wayland_window_follows_the_scale_that_arrives_after_its_first_frame() {
    with_and_without_gpu(|gpu| play_a_replay(gpu, 2));
}

#[test]
#[ignore = "needs Weston and a Vulkan driver"]
fn a_run_is_saved_when_the_compositor_goes() {
    let chapter = Chapter::named("rect-rect");
    with_and_without_gpu(|gpu| {
        let weston = Weston::new((700, 720), 1);
        let run = Run::start(weston.command(chapter, gpu).args(SAVE));
        run.until("some updates", |state| state["frame"] == 20);
        weston.server.signal("TERM");
        let ending = run.end();
        ending.expect_saved(chapter);
        assert!(
            ending.errors.contains("error: the window was lost"),
            "{}",
            ending.errors
        );
        ending.errors
    });
}

#[test]
#[ignore = "needs Weston"]
fn a_wayland_window_opens_small_enough_for_a_short_screen() {
    let weston = Weston::new((1000, 500), 1);
    let mut command = weston.command(Chapter::named("rect-rect"), false);
    // This logs every request, among them `set_window_geometry(x, y, width, height)`.
    let log = Run::start(command.arg("--frames=5").env("WAYLAND_DEBUG", "1"))
        .end()
        .errors;
    let (_, rest) = log.split_once("set_window_geometry(").expect(&log);
    let height = rest.split([',', ')']).nth(3).unwrap().trim();
    assert!((400..=500).contains(&height.parse().unwrap()), "{height}");
}
