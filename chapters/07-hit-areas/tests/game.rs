//! The game, driven as a player drives it.

mod common;

use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_2;

use common::{on_map, painted};
use hit_areas::HitAreas;
use nearmiss_runtime::{Json, Key, json};
use nearmiss_testing::{Run, assert_moment};

const TOUR: &str = include_str!("../replays/tour.replay");
const HOME_RUN: &str = include_str!("../replays/home-run.replay");
const FENCE: &str = include_str!("../replays/fence.replay");
/// Starts the game, and lets a straight pitch go by.
const WATCH: &str = "seed 6; 1 press space";

fn start(replay: &str) -> Run {
    Run::start::<HitAreas>(replay)
}

fn play(replay: &str) -> Run {
    Run::play::<HitAreas>(replay)
}

/// Runs until `field` of the state is `value`, and gives that state.
fn until(run: &mut Run, field: &str, value: &str) -> Json {
    let mut states = (0..400).map(|_| run.advance(1).state());
    let found = states.find(|state| state[field] == value);
    found.unwrap_or_else(|| panic!("{field} was never {value}"))
}

fn call(run: &mut Run) -> Json {
    until(run, "state", "called")["call"].clone()
}

/// The call, outs, runs and bases.
fn outcome(run: &Run) -> Json {
    let state = run.state();
    json!([state["call"], state["outs"], state["runs"], state["bases"]])
}

/// A map with a line of `color`, one pixel thick, between the pitcher and the batter.
fn line_of(color: u32, width: u32, height: u32) -> Vec<u8> {
    let row = height * 3 / 4;
    painted(width, height, |_, y| if y == row { color } else { 0 })
}

#[test]
fn the_game_waits_for_space_or_a_tap_that_is_not_on_a_tab() {
    let mut run = start("");
    assert_eq!(run.advance(200).state()["state"], "ready");
    assert_moment!("ready", run);
    assert_eq!(run.tap(Key::Space).state()["state"], "wind_up");
    assert_eq!(
        play("1 move 50 50; 1 press mouse").state()["state"],
        "wind_up"
    );
    let state = play("1 move 160 230; 1 press mouse").state();
    assert_eq!([&state["state"], &state["view"]], ["ready", "map"]);
}

#[test]
fn v_goes_round_the_three_views_and_the_magnifier_follows_the_pointer() {
    let mut run = play("1 move 166 42");
    for view in ["map", "both"] {
        assert_eq!(run.tap(Key::Char('v')).state()["view"], view);
        assert_moment!(view, run);
    }
    assert_eq!(run.tap(Key::Char('v')).state()["view"], "field");
    let state = run.tap(Key::Left).state();
    assert_eq!(state["magnifier"], json!({ "x": 165, "y": 42 }));
}

#[test]
fn three_strikes_are_an_out() {
    let run = play(include_str!("../replays/strike-out.replay"));
    let expected = json!(["strike-out", 1, 0, [false, false, false]]);
    assert_eq!(outcome(&run), expected);
    assert_moment!("strike-out", run);
}

#[test]
fn four_balls_are_a_walk() {
    let mut run = play(include_str!("../replays/walk.replay"));
    assert_eq!(outcome(&run), json!(["walk", 0, 0, [true, false, false]]));
    assert_moment!("walk", run.advance(20));
}

#[test]
fn a_triple_brings_a_runner_home_from_second() {
    let mut run = play(include_str!("../replays/run-scores.replay"));
    assert_eq!(outcome(&run), json!(["triple", 0, 1, [false, false, true]]));
    assert_moment!("run-scores", run.advance(45));
}

#[test]
fn a_home_run_scores_the_batter() {
    let mut run = start(HOME_RUN);
    until(&mut run, "area", "bat");
    assert_moment!("contact", run);
    let expected = json!(["home-run", 0, 1, [false, false, false]]);
    assert_eq!(outcome(run.finish()), expected);
    assert_moment!("home-run", run);
    assert_moment!("overlay", run.with_overlay());
}

#[test]
fn three_outs_end_the_game_and_a_tap_starts_another() {
    let mut run = play(TOUR);
    assert_eq!(run.state()["state"], "game_over");
    assert_eq!((run.number("outs"), run.number("runs")), (3.0, 5.0));
    assert_moment!("game-over", run);
    assert_eq!(run.tap(Key::Mouse).state()["state"], "wind_up");
    assert_eq!((run.number("outs"), run.number("runs")), (0.0, 0.0));
}

#[test]
fn play_on_the_built_in_map_reaches_all_eleven_areas() {
    let mut areas = BTreeSet::new();
    let foul = "seed 1; frames 100; 1 press space; 87 press space";
    let strike = "seed 6; frames 100; 1 press space";
    for replay in [TOUR, FENCE, foul, strike] {
        let mut run = start(replay);
        for _ in 0..start(replay).finish().number("frame") as u32 {
            areas.insert(run.advance(1).state()["area"].to_string());
            run.caption();
        }
    }
    areas.remove("\"none\"");
    assert_eq!(areas.len(), 11, "{areas:?}");
}

#[test]
fn each_area_gives_its_own_call() {
    for (color, expected) in [
        (0xff0000, "out"),
        (0xaa0000, "foul"),
        (0xdd0000, "strike"),
        (0x550000, "ball"),
        (0x005500, "single"),
        (0x00aa00, "double"),
        (0x00dd00, "triple"),
        (0x00ff00, "home-run"),
    ] {
        assert_eq!(call(&mut on_map(&line_of(color, 8, 8), WATCH)), expected);
    }
}

#[test]
fn a_swing_and_a_miss_is_a_strike_wherever_the_pitch_goes() {
    assert_eq!(call(&mut start("seed 7; 1 press space")), "ball");
    let too_soon = "seed 7; 1 press space; 45 press space";
    assert_eq!(call(&mut start(too_soon)), "strike");
}

#[test]
fn the_later_the_swing_the_further_right_the_ball_goes() {
    let angles = [65, 70, 75, 80, 85].map(|frame| {
        let mut run = start(&format!("seed 1; 1 press space; {frame} press space"));
        until(&mut run, "area", "bat");
        run.number("ball.angle") + FRAC_PI_2
    });
    assert!(angles.is_sorted() && angles[0] < -0.4 && angles[4] > 0.4);
}

#[test]
fn pitches_vary_and_a_random_area_follows_the_seed() {
    let map = line_of(0x555555, 8, 8);
    let (mut speeds, mut calls) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..20 {
        let replay = format!("seed {seed}; 1 press space");
        let state = until(&mut on_map(&map, &replay), "state", "called");
        assert_eq!(state["call"], call(&mut on_map(&map, &replay)));
        speeds.insert(state["ball"]["speed"].to_string());
        calls.insert(state["call"].to_string());
    }
    assert!(
        speeds.len() >= 3 && calls.len() >= 4,
        "{speeds:?} {calls:?}"
    );
}

#[test]
fn a_level_wall_mirrors_the_angle_on_a_map_of_any_size() {
    for (width, height) in [(8, 8), (224, 224), (16, 8192), (8192, 16)] {
        for color in [0x0000ff, 0xffff00] {
            let mut run = on_map(&line_of(color, width, height), WATCH);
            let before = run.advance(45).number("ball.angle");
            let after = run.advance(30).number("ball.angle");
            assert!((before + after).abs() < 0.001, "{width}: {before} {after}");
            assert!(run.number("ball.y") < 168.0);
        }
    }
}

#[test]
fn a_diagonal_wall_one_pixel_thick_turns_a_pitch_sideways() {
    let map = painted(224, 224, |x, y| if y == x + 50 { 0x0000ff } else { 0 });
    let mut run = on_map(&map, WATCH);
    let before = run.advance(45).number("ball.angle");
    until(&mut run, "area", "obstacle");
    // A mirror at 45 degrees swaps x and y.
    assert!((run.number("ball.angle") - (FRAC_PI_2 - before)).abs() < 0.01);
}

#[test]
fn a_play_ends_on_a_blank_map_and_on_one_that_is_all_wall() {
    for color in [0xffffff, 0x0000ff] {
        let map = painted(1, 1, |_, _| color);
        assert_eq!(call(&mut on_map(&map, WATCH)), "ball");
    }
}

#[test]
fn a_hit_that_stops_on_open_ground_is_a_single() {
    let is_edge = |n| n == 0 || n == 55;
    let walled = painted(56, 56, |x, y| 0xff * u32::from(is_edge(x) || is_edge(y)));
    let mut run = on_map(&walled, HOME_RUN);
    assert_eq!(call(&mut run), "single");
    assert_eq!(run.number("ball.speed"), 0.0);
}

#[test]
fn a_learners_map_gets_a_park_to_match() {
    let mut run = on_map(include_bytes!("../images/hit-map.png"), HOME_RUN);
    assert_eq!(run.finish().state()["call"], "home-run");
    assert_moment!("own-map", run);
}
