//! The chapter, driven as a reader drives it. The large circle is at (120, 100), with radius 40.

use circles::Circles;
use nearmiss_testing::{Run, assert_moment};

fn play(replay: &str) -> Run {
    Run::play::<Circles>(replay)
}

fn hit(replay: &str) -> bool {
    play(replay).state()["hit"] == true
}

/// Checks and pins a view at three places: apart, exactly touching and overlapping.
fn approach(view: &str, shape: &str, places: [&str; 3]) {
    let at = |place: &str| format!("set view {view}; set {shape} {place}");
    for (place, moment) in places.into_iter().zip(["apart", "touching", "overlapping"]) {
        assert_eq!(hit(&at(place)), moment == "overlapping", "{place}");
        assert_moment!(format!("{view}-{moment}"), play(&at(place)));
    }
    // One pixel closer turns touching into a hit, and leaves apart a miss.
    let closer = |place| hit(&format!("{}; set target 121,100", at(place)));
    assert!(!closer(places[0]) && closer(places[1]));
}

#[test]
fn a_point_32_across_and_24_down_is_on_the_rim() {
    approach("point", "point", ["160,130", "152,124", "144,118"]);
}

#[test]
fn circles_of_10_and_40_touch_when_50_apart() {
    approach("circle", "ball", ["180,145", "160,130", "88,76"]);
}

#[test]
fn either_circle_can_be_given_a_radius() {
    // The centres are 50 apart.
    let pair = |target: i32, ball: i32| {
        hit(&format!(
            "set view circle; set target 120,100,{target}; set ball 160,130,{ball}"
        ))
    };
    assert!(!pair(20, 30));
    assert!(pair(21, 30));
    assert!(pair(20, 31));
}

#[test]
fn a_rectangle_is_judged_by_its_closest_point() {
    approach("rect", "block", ["160,130", "152,124", "150,60"]);
    assert!(
        hit("set view rect; set block 70,65"),
        "the centre is inside"
    );
}

#[test]
fn a_box_round_a_coin_hits_thin_air_and_a_circle_misses_a_crates_corner() {
    let run = play("set view sprites; set point 68,30");
    assert_eq!(run.state()["hit"], true);
    assert_moment!("sprites", run);
    assert!(!hit("set view sprites; set point 158,134"));
}

#[test]
fn a_radius_not_squared_shrinks_the_circle_to_a_dot() {
    assert!(hit("set point 144,118"));
    assert!(!hit("set point 144,118; pitfall radius-not-squared"));
    assert!(hit("set point 126,100; pitfall radius-not-squared"));
    assert!(!hit("set point 127,100; pitfall radius-not-squared"));
    assert_moment!(
        "radius-not-squared",
        play("set point 144,118; pitfall radius-not-squared")
    );
}

#[test]
fn the_bounding_box_hits_in_its_empty_corners() {
    for corner in [
        "set view point; set point 156,136",
        "set view circle; set ball 165,145",
        "set view rect; set block 156,136",
    ] {
        assert!(!hit(corner));
        assert!(hit(&format!("{corner}; pitfall bounding-box")));
    }
    assert_moment!(
        "bounding-box",
        play("set view circle; set ball 165,145; pitfall bounding-box")
    );
}

#[test]
fn each_tab_offers_only_the_pitfalls_that_act_on_it() {
    let offered = |tab| {
        play(&format!("set view {tab}"))
            .offered_pitfalls()
            .join(" ")
    };
    assert_eq!(offered("rect"), "radius-not-squared bounding-box");
    assert_eq!(offered("sprites"), "");
}

#[test]
fn a_circle_of_no_size_inside_the_block_is_a_hit_and_is_not_called_wrong() {
    let run = play("set view rect; set target 200,160,0");
    assert_eq!(run.state()["hit"], true);
    assert!(!run.caption().contains("wrong"));
}
