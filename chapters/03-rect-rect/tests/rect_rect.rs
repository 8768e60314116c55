//! The chapter, driven as a reader drives it. The enemy is at (40, 40), 100 by 70.

use nearmiss_runtime::Key;
use nearmiss_testing::{Run, assert_moment};
use rect_rect::RectRect;

fn play(replay: &str) -> Run {
    Run::play::<RectRect>(replay)
}

fn hit(replay: &str) -> bool {
    play(replay).state()["hit"] == true
}

#[test]
fn four_steps_close_the_gap_and_the_fifth_overlaps() {
    let mut run = play("");
    let right = run.number("player.x") + run.number("player.w");
    assert_eq!(run.number("enemy.x") - right, 4.0);
    assert_eq!(run.state()["intersect"], false);
    assert_moment!("apart", run);

    for _ in 0..4 {
        run.tap(Key::Right);
    }
    assert_eq!(run.state()["hit"], false);
    assert_eq!(run.state()["intersect"], true);
    assert_moment!("touching", run);

    assert_eq!(run.tap(Key::Right).state()["hit"], true);
}

#[test]
fn both_shadows_must_overlap() {
    for view in ["edges", "centers"] {
        assert!(
            !hit(&format!("set view {view}; set player 80,140")),
            "only on x"
        );
        assert!(
            !hit(&format!("set view {view}; set player 170,60")),
            "only on y"
        );
        assert!(hit(&format!("set view {view}; set player 130,100")));
    }
    assert_moment!("overlapping", play("set player 130,100"));
    assert_moment!("centers", play("set view centers; set player 160,100"));
}

#[test]
fn the_caption_has_a_failing_clause_exactly_when_there_is_no_hit() {
    for view in ["edges", "centers"] {
        for x in [19, 20, 21, 139, 140, 141] {
            for y in [19, 20, 21, 109, 110, 111] {
                let run = play(&format!("set view {view}; set player {x},{y}"));
                assert_eq!(run.state()["hit"], !run.caption().contains('✗'));
            }
        }
    }
}

#[test]
fn a_cross_defeats_the_corner_test() {
    assert!(hit("set view cross"));
    assert!(!hit("set view cross; pitfall corners-only"));
    assert!(
        hit("set player 130,100; pitfall corners-only"),
        "it passes the usual case"
    );
    assert_moment!("corners-only", play("set view cross; pitfall corners-only"));
}

#[test]
fn testing_one_side_hits_far_beyond_the_enemy() {
    assert!(!hit("set player 250,140"));
    assert!(hit("set player 250,140; pitfall one-side"));
    assert!(!hit("pitfall one-side"), "it passes the usual case");
    assert_moment!(
        "one-side",
        play("set player 250,140; pitfall one-side").with_overlay()
    );
}
