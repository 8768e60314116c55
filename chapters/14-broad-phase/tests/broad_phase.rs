//! The chapter, driven as a reader drives it.

use broad_phase::BulletStorm;
use nearmiss_runtime::Key;
use nearmiss_testing::{Run, assert_moment};

fn play(replay: &str) -> Run {
    Run::play::<BulletStorm>(replay)
}

fn counts(run: &Run) -> (f32, f32) {
    (run.number("tests"), run.number("pairs"))
}

#[test]
fn each_method_finds_the_one_pair_among_eight_with_its_own_number_of_tests() {
    // The grid tests b-c and e-f. The sweep tests b-c and c-d.
    for (method, tests) in [("all-pairs", 28.0), ("grid", 2.0), ("sweep", 2.0)] {
        let run = play(&format!("set count 8; set method {method}"));
        assert_eq!(counts(&run), (tests, 1.0));
        assert_moment!(method, run);
    }
    assert_eq!(play("set count 8; set method library").number("pairs"), 1.0);
}

#[test]
fn boxes_that_only_touch_are_no_pair() {
    for method in ["all-pairs", "grid", "sweep", "library"] {
        let mut run = play(&format!("set count 8; set method {method}; set a 94,70"));
        assert_eq!(run.number("pairs"), 1.0);
        assert_eq!(run.tap(Key::Up).number("pairs"), 2.0);
    }
}

#[test]
fn every_method_plays_the_same_storm_and_the_good_ones_test_little() {
    let after = |method: &str| play(&format!("set count 200; set method {method}; frames 120"));
    let slow = after("all-pairs");
    assert!(slow.number("score") > 50.0);
    for method in ["grid", "sweep", "library"] {
        let run = after(method);
        for field in ["pairs", "score", "bumps"] {
            assert_eq!(run.number(field), slow.number(field), "{field} by {method}");
        }
        assert!(run.number("tests") < slow.number("tests") / 10.0);
    }
    assert_moment!("storm", after("grid").with_overlay());
    assert_moment!(
        "strips",
        play("set count 1000; set method library; frames 60")
    );
}

#[test]
fn the_slider_changes_the_count_and_an_odd_count_is_refused() {
    assert_eq!(play("1 press x").number("count"), 1000.0);
    assert!(
        Run::try_start::<BulletStorm>("set count 9")
            .err()
            .unwrap()
            .contains("choose from 8, 20")
    );
}

#[test]
fn a_pair_in_two_cells_is_reported_twice_by_the_pitfall() {
    let run = play("set count 8; pitfall twice");
    assert_eq!(run.number("pairs"), 2.0);
    assert_moment!("twice", run);
}

#[test]
fn truncating_makes_the_middle_cell_four_times_as_large() {
    let round_the_origin = "set count 8; set a 126,86; set g 126,128,24,24; set h 168,128";
    let run = play(&format!("{round_the_origin}; pitfall truncate"));
    // Five boxes in one cell are ten pairs, where there was only e-f.
    assert_eq!(
        (counts(&play(round_the_origin)), counts(&run)),
        ((2.0, 1.0), (11.0, 1.0))
    );
    assert_moment!("truncate", run);
}

#[test]
fn one_stray_box_ruins_a_stretched_grid_but_not_the_library() {
    let run = play("pitfall stray");
    assert_eq!(
        counts(&run),
        (500.0 * 499.0 / 2.0, play("").number("pairs"))
    );
    assert!(
        play("").number("tests") < 2000.0
            && play("pitfall stray; set method library").number("tests") < 5000.0
    );
    assert_moment!("stray", run);
}

#[test]
fn each_tab_offers_only_the_pitfalls_that_act_on_it() {
    let offered = |tab| {
        play(&format!("set method {tab}"))
            .offered_pitfalls()
            .join(" ")
    };
    assert_eq!(offered("grid"), "twice truncate stray");
    assert_eq!(offered("sweep"), "stray");
}
