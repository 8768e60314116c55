//! The chapter, driven as a reader drives it. The area is at (40, 40), 100 by 70.

use nearmiss_runtime::{Key, json};
use nearmiss_testing::{Run, assert_moment};
use point_rect::PointRect;

fn play(replay: &str) -> Run {
    Run::play::<PointRect>(replay)
}

fn hit(replay: &str) -> bool {
    play(replay).state()["hit"] == true
}

#[test]
fn the_left_and_top_edges_are_in_and_the_other_two_are_out() {
    for inside in ["40,40", "139,40", "40,109", "139,109"] {
        assert!(hit(&format!("set point {inside}")), "{inside}");
    }
    for outside in ["39,60", "140,60", "60,39", "60,110"] {
        assert!(!hit(&format!("set point {outside}")), "{outside}");
    }
    assert_moment!("touching", play("set point 140,80"));
    assert_moment!("overlapping", play("set point 90,70"));
}

#[test]
fn the_caption_marks_the_one_clause_that_fails() {
    let run = play("set point 180,80");
    let caption = run.caption();
    let failing: Vec<&str> = caption.lines().filter(|l| l.starts_with('✗')).collect();
    assert_eq!(failing, ["✗ x 180 < right 140: no, 40 px past it"]);
    assert_moment!("apart", run);
}

#[test]
fn on_one_axis_y_makes_no_difference() {
    assert!(hit("set view one-axis; set point 90,170"));
    assert!(hit("set view one-axis; set point 40,170"));
    assert!(!hit("set view one-axis; set point 140,70"));
    assert_moment!("one-axis", play("set view one-axis; set point 90,170"));
}

#[test]
fn on_a_border_only_the_half_open_keypad_presses_one_button() {
    let mut run = play("set view buttons; set finger 80,85");
    assert_eq!(run.state()["buttons"]["edges_included"], json!(["A", "B"]));
    assert_eq!(run.state()["buttons"]["half_open"], json!(["B"]));
    assert_moment!("buttons", run);

    let buttons = &run.tap(Key::Left).state()["buttons"];
    assert_eq!(buttons["edges_included"], json!(["A"]));
    assert_eq!(buttons["half_open"], json!(["A"]));
}

#[test]
fn the_finger_can_be_dragged_on_the_right_keypad_too() {
    let run = play("set view buttons; 1 move 240 85; 1 press mouse; 2 move 240 110");
    let buttons = &run.state()["buttons"];
    assert_eq!(buttons["edges_included"], json!(["A", "B", "C", "D"]));
    assert_eq!(buttons["half_open"], json!(["D"]));
}

#[test]
fn with_or_for_and_a_point_that_is_only_level_with_the_area_hits() {
    assert!(!hit("set point 240,80"));
    assert!(hit("set point 240,80; pitfall or-for-and"));
    assert!(!hit("set point 240,180; pitfall or-for-and"));
    assert_moment!(
        "or-for-and",
        play("set point 240,80; pitfall or-for-and").with_overlay()
    );
}

#[test]
fn each_tab_offers_only_the_pitfalls_that_act_on_it() {
    let offered = |tab| {
        play(&format!("set view {tab}"))
            .offered_pitfalls()
            .join(" ")
    };
    assert_eq!(offered("one-axis"), "");
    assert_eq!(offered("both-axes"), "or-for-and");
    assert_eq!(offered("buttons"), "");
}
