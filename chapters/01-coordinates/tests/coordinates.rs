//! The chapter, driven as a reader drives it.

use coordinates::Coordinates;
use nearmiss_runtime::Key;
use nearmiss_testing::{Run, assert_moment};

fn play(replay: &str) -> Run {
    Run::play::<Coordinates>(replay)
}

#[test]
fn the_line_is_reached_at_exactly_100() {
    let mut run = play("set robot 99,140");
    assert_eq!(run.state()["hit"], false);
    assert_moment!("apart", run);

    run.tap(Key::Right);
    assert_eq!(run.state()["hit"], true);
    assert_moment!("touching", run);
}

#[test]
fn past_the_line_y_makes_no_difference() {
    for y in [-50, 0, 223] {
        assert_eq!(play(&format!("set robot 180,{y}")).state()["hit"], true);
    }
    assert_moment!("overlapping", play("set robot 180,100").with_overlay());
}

#[test]
fn the_up_key_makes_y_smaller() {
    assert_eq!(
        play("set robot 60,140; 1 press up").number("robot.y"),
        139.0
    );
    assert_moment!("position", play("set view position; set robot 140,120"));
}

#[test]
fn the_robot_passes_through_the_rock() {
    let run = play("set view pictures; 1 move 60 140; 1 press mouse; 2 move 150 130");
    assert_eq!(run.number("robot.x"), 150.0);
    assert_moment!("pictures", run);
}

#[test]
fn pixel_3_2_of_a_picture_5_wide_starts_at_byte_52() {
    let mut run = play("set view buffer");
    assert_eq!(run.state()["byte_index"], 52);
    assert_moment!("buffer", run);
    assert_eq!(run.tap(Key::Down).state()["byte_index"], 72);
    assert_eq!(run.tap(Key::Down).state()["byte_index"], 72, "the last row");

    let clicked = play("set view buffer; 1 move 125 40; 1 press mouse");
    assert_eq!(clicked.state()["byte_index"], 4);
}

#[test]
fn the_corner_is_half_the_size_from_the_centre() {
    let run = play("set view origin; set robot 160,120");
    assert_eq!(
        (run.number("corner.x"), run.number("corner.y")),
        (144.0, 104.0)
    );
    assert_moment!("origin", run);
}

#[test]
fn with_y_up_the_balloon_hangs_below_the_robot() {
    assert_eq!(play("set robot 60,140").number("balloon.y"), 90.0);
    let run = play("set robot 60,140; pitfall y-up");
    assert_eq!(run.number("balloon.y"), 190.0);
    assert_moment!("y-up", run);
}

#[test]
fn with_corner_for_center_the_picture_is_nearly_across_before_the_hit() {
    assert_eq!(play("set robot 96,140").number("corner.x"), 80.0);
    let run = play("set robot 96,140; pitfall corner-for-center");
    assert_eq!(run.number("corner.x"), 96.0);
    assert_eq!(run.state()["hit"], false);
    assert_moment!("corner-for-center", run);
}

#[test]
fn each_tab_offers_only_the_pitfalls_that_act_on_it() {
    let offered = |tab| {
        play(&format!("set view {tab}"))
            .offered_pitfalls()
            .join(" ")
    };
    assert_eq!(offered("pictures"), "y-up corner-for-center");
    assert_eq!(offered("buffer"), "");
    assert_eq!(offered("line"), "y-up corner-for-center");
}

#[test]
fn only_a_game_that_moves_by_the_frame_runs_further_on_a_quicker_screen() {
    for rate in [20, 30, 60, 90, 120, 144] {
        let run = play(&format!("set view race; set rate {rate}"));
        let distances = [0, 1, 2].map(|lane| run.number(&format!("distances.{lane}")));
        assert_eq!(distances, [2.0 * rate as f32, 120.0, 120.0]);
    }
    assert_moment!("race", play("set view race; set rate 144"));
}

#[test]
fn only_fixed_steps_give_the_same_jump_on_every_screen() {
    // A curve would rise by 10² / (2 × 0.5). A step that is n times as long adds 5n to that.
    for (rate, by_delta_time) in [(30, 110.0), (60, 105.0), (144, 102.0)] {
        let run = play(&format!("set view jump; set rate {rate}"));
        assert_eq!(
            [run.number("heights.0"), run.number("heights.1")],
            [by_delta_time, 105.0]
        );
    }
    assert_moment!("jump", play("set view jump; set rate 30"));
}
