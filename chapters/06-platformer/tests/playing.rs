//! Fights, goals and endings.

mod common;

use common::{level, start};
use nearmiss_runtime::Key;
use nearmiss_testing::{Run, assert_moment};
use platformer::Platformer;

fn outcome(run: &Run) -> (String, f32) {
    (
        run.state()["state"].as_str().unwrap().to_owned(),
        run.number("enemies"),
    )
}

#[test]
fn the_tour_wins_all_three_stages_and_space_starts_again() {
    let mut run = Run::start::<Platformer>(include_str!("../replays/tour.replay"));
    for (stage, frames) in [(1, 150), (2, 1000), (3, 1100)] {
        assert_eq!(run.advance(frames).state()["stage"], stage);
        assert_moment!(format!("stage-{stage}"), run);
    }
    assert_eq!(run.finish().state()["state"], "cleared");
    assert_moment!("cleared", run);
    let again = run.tap(Key::Space).state();
    assert!(again["state"] == "play" && again["stage"] == 1 && again["enemies"] == 4);
}

#[test]
fn walking_into_an_enemy_is_game_over_and_a_click_starts_again() {
    let mut run = start(
        level!("beetle"),
        include_str!("../replays/run-right.replay"),
    );
    assert_eq!(outcome(run.finish()), ("game_over".into(), 1.0));
    assert_moment!("overlapping", run);
    assert_eq!(run.tap(Key::Mouse).number("player.x"), 292.0);
    assert_eq!(run.state()["state"], "play");
}

#[test]
fn falling_out_of_the_bottom_is_game_over() {
    let mut run = start("P..\n#.#", "1 press right; 13 release right");
    assert_eq!(run.advance(60).state()["state"], "game_over");
    assert!(run.number("player.y") >= 64.0);
}

#[test]
fn a_stomp_removes_the_enemy_and_bounces_at_half_the_jump_speed() {
    let mut run = start(
        level!("beetle"),
        include_str!("../replays/jump-right.replay"),
    )
    .with_overlay();
    assert_moment!("stomp", run.advance(49));
    assert_eq!(outcome(run.advance(1)), ("play".into(), 0.0));
    assert_eq!(run.number("player.vy"), -5.5);
}

#[test]
fn however_fast_the_fall_it_stomps_an_enemy_and_finds_a_goal() {
    for height in [150, 151, 152, 153] {
        let shaft = "#.#\n".repeat(height);
        let mut run = start(&format!("#P#\n{shaft}#G#\n{shaft}"), "");
        assert_eq!(run.advance(200).state()["state"], "cleared");
        let mut run = start(&format!("#P#\n{shaft}#E#\n###"), "");
        assert_eq!(outcome(run.advance(200)), ("play".into(), 0.0));
    }
}

#[test]
fn an_attack_lasts_12_frames() {
    // The enemies come within reach on frame 54.
    let attack = |frame: u32| start(level!("two-sides"), &format!("seed 7; {frame} press x"));
    assert_eq!(outcome(attack(43).advance(90)), ("play".into(), 0.0));
    assert_eq!(outcome(attack(42).advance(90)), ("game_over".into(), 2.0));
    assert_moment!("attack", attack(43).advance(52));
}

#[test]
fn removing_in_mid_loop_makes_an_attack_miss_one_of_two() {
    let replay = concat!(
        "pitfall skipped-enemy\n",
        include_str!("../replays/attack.replay")
    );
    assert_eq!(
        outcome(start(level!("two-sides"), replay).finish()),
        ("game_over".into(), 1.0)
    );
}

#[test]
fn removing_in_mid_loop_makes_landing_on_two_fatal() {
    assert_eq!(
        outcome(start(level!("two-below"), "seed 6").advance(40)),
        ("play".into(), 0.0)
    );
    let mut run = start(level!("two-below"), "seed 6; pitfall skipped-enemy");
    assert_eq!(outcome(run.advance(40)), ("game_over".into(), 1.0));
    assert_moment!("skipped-enemy", run);
}

#[test]
fn far_enemies_are_counted_and_come_back_but_beaten_ones_do_not() {
    let level = format!("{0}.\nP.E{0}E\n{1}", ".".repeat(60), "#".repeat(64));
    let there_and_back =
        "1 press right; 2 press x; 12 press x; 22 press x; 600 release right; 600 press left";
    let mut run = start(&level, there_and_back);
    assert_eq!(run.number("enemies"), 2.0);
    assert_eq!(outcome(run.advance(1300)), ("play".into(), 1.0));
    assert_eq!(run.number("player.x"), 0.0);
}
