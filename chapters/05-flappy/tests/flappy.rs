//! The game, driven as a player drives it.

use flappy::Flappy;
use nearmiss_runtime::Key;
use nearmiss_testing::{Run, assert_moment};

const TOUR: &str = include_str!("../replays/tour.replay");
const OVER_THE_TOP: &str = include_str!("../replays/over-the-top.replay");
/// Level flight, into the side of an upper pipe.
const PIPE_SIDE: &str = concat!("set gaps 100\n", include_str!("classic/pipe-side.replay"));

fn start(replay: &str) -> Run {
    Run::start::<Flappy>(replay)
}

fn frame_of_crash(replay: &str) -> u32 {
    let mut run = start(replay);
    (1..2000)
        .find(|_| run.advance(1).state()["state"] == "game_over")
        .unwrap()
}

#[test]
fn the_bird_starts_at_rest_and_a_flap_sends_it_up_by_5() {
    let run = start("");
    assert_eq!(
        (run.number("player.x"), run.number("player.y")),
        (200.0, 300.0)
    );
    assert_moment!("ready", run);
    for key in [Key::Space, Key::Mouse] {
        assert_eq!(start("").tap(key).number("player.y"), 295.0);
    }
}

#[test]
fn holding_the_key_is_one_flap() {
    let vy = start("1 press space").advance(3).number("player.vy");
    assert!((vy - (-5.0 + 3.0 * 0.15)).abs() < 0.001, "{vy}");
}

#[test]
fn touching_a_pipe_is_safe_and_overlapping_it_is_not() {
    // The pipe's left edge starts at 860 and the bird's right is at 220: 320 frames at 2 px.
    let mut run = start(PIPE_SIDE);
    run.advance(320);
    assert_eq!(run.state()["state"], "play");
    assert_moment!("touching", run);
    assert_eq!(run.advance(1).state()["cause"], "pipe");
    assert_moment!("overlapping", run);
}

#[test]
fn a_pair_scores_once_as_it_gets_behind_the_bird() {
    // The pipe's right edge starts at 940 and the bird's left is at 180: 380 frames at 2 px.
    let mut run = start(TOUR);
    assert_eq!(run.advance(379).state()["score"], 0);
    assert_eq!(run.advance(1).state()["score"], 1);
    assert_eq!(run.advance(119).state()["score"], 1);
    assert_eq!(run.advance(91).state()["score"], 2);
    assert_moment!("apart", run);
    assert_eq!(run.advance(400).state()["score"], 5);
}

#[test]
fn game_over_freezes_the_world_under_a_75_percent_veil() {
    let mut run = start("");
    let before = run.advance(63).picture().pixel(0, 0).unwrap().bytes();
    assert_eq!(run.advance(1).state()["cause"], "ground");
    let (picture, y) = (run.picture(), run.number("player.y"));
    let after = picture.pixel(0, 0).unwrap().bytes();
    assert!((0..3).all(|c| after[c].abs_diff(before[c] / 4) <= 1));
    assert_moment!("ground", run);

    run.advance(200);
    assert!(run.picture() == picture && run.number("player.y") == y);
}

#[test]
fn a_click_or_space_starts_again_from_the_beginning() {
    for key in [Key::Space, Key::Mouse] {
        let mut run = Run::play::<Flappy>(&format!("set inset 3\n{TOUR}"));
        assert_eq!(run.advance(100).state()["state"], "game_over");
        let mut again = run.tap(key).advance(1).state();
        again["frame"] = 1.into();
        assert_eq!(again, start("set inset 3").advance(1).state());
    }
}

#[test]
fn an_inset_forgives_that_many_pixels() {
    assert_eq!(frame_of_crash(PIPE_SIDE), 321);
    let forgiving = format!("set inset 6\n{PIPE_SIDE}");
    assert_eq!(frame_of_crash(&forgiving), 324);
    let mut run = start(&forgiving).with_overlay();
    assert_moment!("inset", run.advance(323));
}

#[test]
fn the_arrows_adjust_the_inset_within_its_limits() {
    assert_eq!(start("").tap(Key::Left).number("inset"), 0.0);
    assert_eq!(
        start("").tap(Key::Right).tap(Key::Right).number("inset"),
        2.0
    );
    assert_eq!(start("1 press right").advance(60).number("inset"), 19.0);
}

#[test]
fn without_a_ceiling_flapping_every_10_frames_flies_over_every_pipe() {
    assert_eq!(frame_of_crash(OVER_THE_TOP), 321);
    let mut run = start(OVER_THE_TOP);
    assert!((0..320).all(|_| run.advance(1).number("player.y") >= 20.0));

    let run = Run::play::<Flappy>(&format!("pitfall no-ceiling\n{OVER_THE_TOP}"));
    assert_eq!(run.state()["state"], "play");
    assert_eq!(run.state()["score"], 3);
    assert_moment!("no-ceiling", run);
}

#[test]
fn the_seed_decides_the_gaps() {
    let picture = |seed: u32| start(&format!("seed {seed}")).advance(60).picture();
    assert!(picture(1) == picture(1) && picture(1) != picture(2));
}

#[test]
fn a_bad_setting_is_refused_with_its_line() {
    for (replay, cause) in [
        (
            "\nset gaps 1,,2",
            "line 2: expected a whole number from -300 to 300 but found ``",
        ),
        (
            "set inset 20",
            "line 1: expected a whole number from 0 to 19 but found `20`",
        ),
    ] {
        let error = Run::try_start::<Flappy>(replay).err().unwrap();
        assert!(error.ends_with(cause), "{error}");
    }
}

#[test]
fn a_crash_stays_up_for_a_second_and_the_wait_is_not_recorded() {
    let mut run = Run::start::<Flappy>("");
    run.tap(Key::Space);
    while run.state()["state"] == "play" {
        run.wait(1);
    }
    let crash = run.number("frame");
    for _ in 0..4 {
        run.hold(Key::Space, true).hold(Key::Space, false).wait(12);
    }
    assert_eq!(run.state()["state"], "game_over");
    assert_eq!(run.wait(4000).number("frame"), crash);
    run.hold(Key::Space, true).wait(1);
    assert_eq!(run.state()["state"], "play");
}

#[test]
fn the_bird_that_brushes_a_pipe_crashes_with_no_inset_and_scores_with_one() {
    let replay = include_str!("../replays/brush.replay");
    assert_eq!(
        Run::start::<Flappy>(replay).advance(369).state()["cause"],
        "pipe"
    );
    let state = Run::play::<Flappy>(&format!("set inset 6\n{replay}")).state();
    assert!(state["state"] == "play" && state["score"] == 1, "{state}");
}
