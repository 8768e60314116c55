//! Running, jumping and the camera, and the three ways in which guessing the side fails.

mod common;

use common::{level, start};
use nearmiss_testing::{Run, assert_moment};

const WALL: &str = include_str!("../levels/wall.txt");
const JUMP_RIGHT: &str = include_str!("../replays/jump-right.replay");

fn position(run: &Run) -> (f32, f32) {
    (run.number("player.x"), run.number("player.y"))
}

fn highest_jump(mut run: Run) -> f32 {
    let ground = run.number("player.y");
    (0..60)
        .map(|_| ground - run.advance(1).number("player.y"))
        .fold(0.0, f32::max)
}

#[test]
fn the_player_runs_at_two_and_a_half_and_skids_as_far_again() {
    for (key, direction) in [("right", 1.0), ("d", 1.0), ("left", -1.0), ("a", -1.0)] {
        let mut run = start(
            "...P...\n#######",
            &format!("1 press {key}; 11 release {key}"),
        );
        assert_eq!(run.advance(10).number("player.x"), 100.0 + 25.0 * direction);
        assert_eq!(run.advance(1).number("player.vx"), 1.25 * direction);
        assert!((run.advance(60).number("player.x") - (100.0 + 27.5 * direction)).abs() < 0.001);
    }
}

#[test]
fn a_jump_works_only_from_the_ground() {
    // 10.5 + 10 + ... + 0.5
    assert_eq!(highest_jump(start("P\n#", "1 press space")), 115.5);
    assert_eq!(
        highest_jump(start("P\n#", "1 press space; 20 press space")),
        115.5
    );
}

#[test]
fn solid_blocks_stop_the_player_on_every_side() {
    let room = "#####\n#...#\n#.P.#\n#####";
    assert_eq!(
        position(start(room, "1 press left").advance(60)),
        (32.0, 68.0)
    );
    assert_eq!(
        position(start(room, "1 press right").advance(60)),
        (104.0, 68.0)
    );
    assert_eq!(highest_jump(start(room, "1 press space")), 36.0);

    let mut run = start(level!("blocks"), "1 press right").with_overlay();
    assert_moment!("apart", run.advance(10));
    assert_moment!("touching", run.advance(30));
}

#[test]
fn the_floor_has_no_seams_and_the_ends_of_the_world_are_walls() {
    let floor = format!("P\n{}", "#".repeat(30));
    let mut run = start(&floor, "1 press right");
    for frame in 1..=300 {
        assert_eq!(position(run.advance(1)), (4.0 + 2.5 * frame as f32, 4.0));
        assert_eq!(run.state()["player"]["grounded"], true);
    }
    assert_eq!(run.advance(100).number("player.x"), 960.0 - 24.0);
    let mut run = start(&floor, "1 press left; 1 press space");
    assert_eq!(
        run.advance(20).number("player.x"),
        0.0,
        "above the top row too"
    );
}

#[test]
fn the_camera_centres_the_player_until_the_stage_ends() {
    let mut run = start(&format!("P\n{}", "#".repeat(40)), "1 press right");
    assert_eq!(run.advance(100).number("camera.x"), 0.0);
    assert_eq!(run.advance(100).number("camera.x"), 504.0 + 12.0 - 320.0);
    assert_eq!(run.advance(400).number("camera.x"), 1280.0 - 640.0);
}

#[test]
fn a_tall_stage_scrolls() {
    let mut run = start(&format!("P{}#", "\n".repeat(40)), "");
    assert_eq!(run.advance(1).number("camera.y"), 0.0);
    assert_eq!(run.advance(39).number("camera.y"), 414.0 + 14.0 - 192.0);
    assert_eq!(run.advance(60).number("camera.y"), 41.0 * 32.0 - 384.0);
}

#[test]
fn a_hidden_block_is_passed_through_from_above_and_from_the_side() {
    for (level, replay, end) in [
        ("P\n?\n.\n#", "", (4.0, 68.0)),
        ("P?..\n####", "1 press right", (104.0, 4.0)),
    ] {
        let mut run = start(level, replay);
        assert_eq!(position(run.advance(40)), end);
        assert_eq!(run.state()["revealed"], 0);
    }
    let mut rising = start(".?.\nP..\n###", "1 press space; 1 press right");
    assert_eq!(
        rising.advance(50).state()["revealed"],
        0,
        "entered from the side on the way up"
    );
}

#[test]
fn struck_from_below_a_hidden_block_stops_the_jump_and_stays_solid() {
    assert_eq!(highest_jump(start(level!("hidden"), "1 press space")), 36.0);
    let mut run = start(
        level!("hidden"),
        "1 press space; 30 press left; 42 press space; 42 release left; 50 press right; 64 release right",
    );
    assert_eq!(run.advance(4).state()["revealed"], 1);
    assert_moment!("revealed", run);
    assert_eq!(
        run.advance(90).number("player.y"),
        64.0 - 28.0,
        "standing on it"
    );
}

#[test]
fn guessing_the_side_catches_a_jump_on_a_seam() {
    assert_eq!(highest_jump(start(WALL, JUMP_RIGHT)), 115.5);
    let pitfall = format!("pitfall seam-jump\n{JUMP_RIGHT}");
    assert_eq!(highest_jump(start(WALL, &pitfall)), 4.0);
    assert_moment!(
        "seam-jump",
        start(WALL, &pitfall).with_overlay().advance(10)
    );
}

#[test]
fn in_the_other_order_it_catches_a_fall() {
    let replay = include_str!("../replays/cliff.replay");
    assert_eq!(
        start(level!("cliff"), replay).finish().number("player.y"),
        196.0
    );
    let mut run = start(level!("cliff"), &format!("pitfall seam-fall\n{replay}")).with_overlay();
    assert_eq!(position(run.finish()), (296.0, 36.0));
    assert_moment!("seam-fall", run);
}

#[test]
fn testing_only_the_end_of_a_step_falls_through_a_thin_floor() {
    let floor = 200.0 * 32.0;
    assert_eq!(
        start(level!("shaft"), "").advance(200).number("player.y"),
        floor - 28.0
    );
    let mut run = start(level!("shaft"), "pitfall thin-floor").with_overlay();
    assert!(run.advance(160).number("player.y") > floor + 32.0);
    assert_moment!("thin-floor", run);
}
