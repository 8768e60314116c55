//! Each switch on and off, and each pitfall, on the same keys.

use game_feel::GameFeel;
use nearmiss::Vec2;
use nearmiss_runtime::Key;
use nearmiss_testing::{Run, assert_moment};

fn start(name: &str, extra: &str) -> Run {
    let text = std::fs::read_to_string(format!("replays/{name}.replay")).unwrap();
    Run::start::<GameFeel>(&format!("{extra}\n{text}"))
}

fn play(name: &str, extra: &str) -> Run {
    let mut run = start(name, extra);
    run.finish();
    run
}

fn is_grounded(run: &Run) -> bool {
    run.state()["feet"]["grounded"] == true
}

#[test]
fn a_plank_lets_the_robot_up_and_holds_it_until_it_drops() {
    let mut run = play("planks", "");
    assert_eq!((run.number("feet.y"), is_grounded(&run)), (160.0, true));
    assert_moment!("planks", run);
    assert_eq!(
        run.hold(Key::Right, false)
            .tap(Key::Down)
            .advance(40)
            .number("feet.y"),
        352.0
    );
    assert_eq!(play("planks", "set off one-way").number("feet.y"), 352.0);
}

#[test]
fn landing_by_speed_lifts_feet_that_never_got_over_the_plank() {
    assert!(play("short", "").number("feet.y") > 300.0);
    let run = play("short", "pitfall by-speed");
    assert_eq!(run.number("feet.y"), 256.0);
    assert_moment!("by-speed", run);
}

#[test]
fn the_feet_never_leave_a_hill_unless_nothing_snaps_them_down() {
    let frames_in_air = |extra| {
        let mut run = start("hill", extra);
        (0..180).filter(|_| !is_grounded(run.advance(1))).count()
    };
    assert_eq!(frames_in_air(""), 0);
    assert!(frames_in_air("pitfall no-snap") > 20);
    assert_eq!(play("hill", "").number("feet.x"), 48.0 + 180.0 * 2.5);
    assert_eq!(play("hill", "set off slopes").number("feet.x"), 96.0 - 12.0);
    assert_moment!("hill", play("hill", "").with_overlay());
    assert_moment!("no-snap", play("hill", "pitfall no-snap"));
}

#[test]
fn a_lift_takes_its_rider_along() {
    let run = play("ride", "");
    // It walks for 33 frames and skids for one more's worth. The lift moves for 110.
    assert!(
        run.vector("feet")
            .abs_diff_eq(Vec2::new(48.0 + 34.0 * 2.5 + 110.0, 320.0), 0.01)
    );
    assert_moment!("ride", run);
    assert_eq!(play("ride", "set off carry").number("losses"), 1.0);
}

#[test]
fn the_press_crushes_and_a_rising_lift_pushes() {
    let run = play("press", "");
    assert_eq!(run.state()["event"], "crushed");
    assert_moment!("crushed", run);
    assert_eq!(play("rising", "").number("feet.y"), 308.0);
    assert_eq!(play("rising", "set off carry").number("feet.y"), 308.0);
    let run = play("rising", "pitfall no-push");
    assert!(run.number("feet.y") > 340.0);
    assert_moment!("no-push", run);
}

#[test]
fn coyote_time_lasts_six_frames() {
    // The box clears the edge in frame 37, so frame 38 is the first that starts in the air.
    let jumps = |frame: u32, extra: &str| {
        let mut run = Run::start::<GameFeel>(&format!(
            "set room gaps; {extra}; 1 press right; {frame} press space"
        ));
        run.advance(frame).number("feet.vy") < 0.0
    };
    assert!(jumps(43, "") && !jumps(44, ""));
    assert!(jumps(37, "set off coyote") && !jumps(38, "set off coyote"));
    assert_moment!("coyote", play("late", ""));
}

#[test]
fn an_early_press_is_kept_for_the_landing() {
    let run = play("early", "");
    assert_eq!(
        (&run.state()["event"], is_grounded(&run)),
        (&"buffered".into(), false)
    );
    assert!(is_grounded(&play("early", "set off buffer")));
    assert_moment!("buffered", run);
}

#[test]
fn a_jump_spends_the_coyote_time() {
    let speed = |extra| {
        Run::play::<GameFeel>(&format!(
            "{extra}; 2 press space; 8 release space; 8 press space"
        ))
        .number("feet.vy")
    };
    assert_eq!((speed(""), speed("pitfall unspent")), (-7.5, -10.5));
}

#[test]
fn letting_go_cuts_a_jump_short() {
    let height = |held: u32, extra: &str| {
        let mut run = Run::start::<GameFeel>(&format!(
            "{extra}; 2 press space; {} release space",
            2 + held
        ));
        352.0
            - (0..40)
                .map(|_| run.advance(1).number("feet.y"))
                .fold(352.0, f32::min)
    };
    assert_eq!(
        [height(1, ""), height(30, ""), height(1, "set off height")],
        [24.5, 115.5, 115.5]
    );
}

#[test]
fn a_clipped_corner_is_slipped_past_but_a_ceiling_is_not() {
    let run = play("clip", "");
    assert_eq!(run.number("feet.x"), 204.0);
    assert!(run.number("feet.y") < 256.0);
    assert_moment!("nudged", run);
    assert_eq!(play("clip", "set off corner").number("feet.x"), 198.0);
    assert!(
        Run::play::<GameFeel>("set room hatch; set feet 195,352; frames 22; 2 press space")
            .number("feet.y")
            > 300.0
    );
}

#[test]
fn a_switch_flips_by_its_digit_or_a_click_and_a_wrong_name_is_refused() {
    let late = "set room gaps; 1 press right; 40 press space";
    let jumps = |extra| Run::play::<GameFeel>(&format!("{late}; {extra}")).number("feet.vy") < 0.0;
    assert!(jumps("") && !jumps("1 press 4"));
    assert!(is_grounded(&play("early", "set off BUFFER")));
    let clicked = play("early", "set off buffer; 1 move 410 10; 1 press mouse");
    assert_eq!(clicked.state()["event"], "buffered");
    assert_eq!(play("hill", "set off ALL").number("feet.x"), 96.0 - 12.0);
    assert!(
        Run::try_start::<GameFeel>("set off Coyote, flying")
            .err()
            .unwrap()
            .contains("no switch `flying`")
    );
}

#[test]
fn every_room_can_be_finished() {
    let run = play("tour", "");
    assert_eq!((run.number("flags"), run.number("losses")), (6.0, 0.0));
}

#[test]
fn switching_the_slopes_off_under_the_robot_leaves_it_standing() {
    let hill = include_str!("../replays/hill.replay");
    let mut run = Run::start::<GameFeel>(hill);
    // It is on the first slope, which runs from 288 up to 256.
    assert!((257.0..288.0).contains(&run.advance(50).number("feet.y")));
    run.tap(Key::Char('2')).advance(10);
    assert_eq!(run.number("feet.y"), 256.0);
}

#[test]
fn a_switch_that_is_compared_runs_the_same_input_again() {
    let late = include_str!("../replays/late.replay");
    let mut run = Run::play::<GameFeel>(late);
    let change = run.player().chapter().change("off", "coyote", "").unwrap();
    run.player().compare(change).unwrap();
    while run.player().keep_seeking() {}
    let expected = Run::play::<GameFeel>(&format!("set off coyote\n{late}")).state();
    assert_ne!(expected, Run::play::<GameFeel>(late).state());
    assert_eq!(run.wait(600).state(), expected);

    // Its recording needs the second version of the format, and plays the same.
    let recording = run.recording();
    assert!(recording.starts_with("version 2\n"), "{recording}");
    assert_eq!(Run::play::<GameFeel>(&recording).state(), expected);
}

#[test]
fn a_value_that_is_set_during_a_replay_is_refused_at_the_start_if_it_is_bad() {
    for (event, cause) in [
        (
            "900 set off gravity",
            "replay, line 1: there is no switch `gravity`",
        ),
        (
            "900 set room gaps",
            "replay, line 1: `room` can be set only at the start",
        ),
    ] {
        let error = Run::try_start::<GameFeel>(event).err().unwrap();
        assert!(error.starts_with(cause), "{error}");
    }
}
