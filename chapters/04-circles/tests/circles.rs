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
    let moments = [
        ("apart", "Miss"),
        ("touching", "Touching"),
        ("overlapping", "Hit"),
    ];
    for (place, (moment, verdict)) in places.into_iter().zip(moments) {
        let run = play(&format!("set view {view}; set {shape} {place}"));
        assert_eq!(run.state()["hit"], verdict == "Hit", "{place}");
        assert_eq!(run.caption().lines().next(), Some(verdict));
        assert_moment!(format!("{view}-{moment}"), run);
    }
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
    assert!(
        run.caption()
            .starts_with("A hit on thin air, beside the coin")
    );
    assert_moment!("sprites", run);
    let run = play("set view sprites; set point 158,134");
    assert!(run.caption().starts_with("A miss, though"));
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
