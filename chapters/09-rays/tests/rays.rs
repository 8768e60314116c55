//! The chapter, driven as a reader drives it. A is at (60, 140), and B at (220, 60).

use nearmiss::{Segment, Vec2};
use nearmiss_runtime::Key;
use nearmiss_runtime::palette::PINK;
use nearmiss_testing::{Run, assert_moment};
use rays::Rays;

fn play(replay: &str) -> Run {
    Run::play::<Rays>(replay)
}

fn meets(replay: &str) -> bool {
    play(replay).state()["meets"] == true
}

#[test]
fn the_closest_point_is_the_shadow_of_p_or_else_an_end() {
    let run = play("set view dot");
    assert_eq!(run.vector("closest"), Vec2::new(140.0, 100.0));
    assert_moment!("dot", run);
    assert_eq!(
        play("set view dot; set point 280,80").vector("closest"),
        Vec2::new(220.0, 60.0)
    );
    let no_length = play("set view dot; set b 60,140");
    assert_eq!(no_length.vector("closest"), Vec2::new(60.0, 140.0));
}

#[test]
fn the_overlay_dots_only_the_right_of_the_segment() {
    // The line is x + 2y = 340, and y grows down.
    let picture = play("set view cross").with_overlay().picture();
    let is_dotted = |x, y| picture.pixel(x, y) == Some(PINK);
    assert!(is_dotted(302, 22) && !is_dotted(302, 18));
    assert!(is_dotted(22, 162) && !is_dotted(22, 158));
    assert_moment!("cross", play("set view cross"));
}

#[test]
fn segments_that_only_touch_intersect() {
    assert!(meets("set view lines"));
    assert_moment!("crossing", play("set view lines"));
    let mut run = play("set view lines; set a 160,180; set b 150,110");
    assert_eq!(run.state()["meets"], true);
    assert_moment!("touching", run);
    assert_eq!(run.tap(Key::Down).state()["meets"], false);
    assert_moment!("apart", run);
}

#[test]
fn dividing_misses_segments_that_are_in_line() {
    let in_line = "set view lines; set c 20,160; set d 140,100";
    assert!(meets(in_line) && !meets(&format!("{in_line}; pitfall parallel")));
    assert!(
        meets("set view lines; pitfall parallel"),
        "it passes the usual case"
    );
    assert_moment!("parallel", play(&format!("{in_line}; pitfall parallel")));
}

#[test]
fn testing_the_edges_misses_a_segment_inside() {
    let inside = "set view shapes; set a 215,140; set b 260,120";
    assert!(meets(inside) && !meets(&format!("{inside}; pitfall edges-only")));
    assert!(meets(
        "set view shapes; set a 180,140; set b 260,120; pitfall edges-only"
    ));
    assert_moment!("edges-only", play(&format!("{inside}; pitfall edges-only")));
}

#[test]
fn a_ray_stops_at_the_first_thing_that_it_meets() {
    // It passes 30 from the centre of a circle of radius 50, so it enters 40 before that, at x = 60.
    let run = play("set view ray; set a 20,100; set b 220,100; set block 180,80");
    assert_eq!(run.number("hit.time"), 0.2);
    assert!(
        run.vector("hit.normal")
            .abs_diff_eq(Vec2::new(-0.8, 0.6), 1e-6)
    );
    assert_moment!("ray", run.with_overlay());
}

#[test]
fn a_pillar_hides_the_thief_and_open_floor_does_not() {
    let mut run = Run::start::<Rays>(include_str!("../replays/hide.replay"));
    run.advance(1000);
    // The look is within range, and passes through the pillar of radius 13.
    let look = Segment::new(
        run.vector("museum.guards.0.eye"),
        run.vector("museum.thief"),
    );
    let pillar = Vec2::new(140.0, 150.0);
    assert!(look.arrow().length() < 110.0 && look.closest_point(pillar).distance(pillar) < 13.0);
    assert_eq!(run.state()["museum"]["guards"][0]["sees"], false);
    assert_moment!("hidden", run.with_overlay());

    let mut run = Run::start::<Rays>(include_str!("../replays/tour.replay"));
    assert_eq!(run.advance(300).state()["museum"]["state"], "caught");
    assert_moment!("caught", run);
    assert_eq!(run.tap(Key::Space).state()["museum"]["state"], "play");
}

#[test]
fn the_museum_can_be_robbed() {
    let run = play(include_str!("../replays/escape.replay"));
    assert_eq!(run.state()["museum"]["state"], "escaped");
    assert_moment!("escaped", run);
}

#[test]
fn each_tab_offers_only_the_pitfalls_that_act_on_it() {
    let offered = |tab| {
        play(&format!("set view {tab}"))
            .offered_pitfalls()
            .join(" ")
    };
    assert_eq!(offered("dot"), "");
    assert_eq!(offered("lines"), "parallel");
    assert_eq!(offered("shapes"), "edges-only");
    assert_eq!(offered("ray"), "");
    assert_eq!(offered("guard"), "");
}

#[test]
fn a_share_is_never_rounded_on_to_an_end_nor_made_from_nothing() {
    let caption = |replay: &str| Run::play::<Rays>(&format!("set view dot; {replay}")).caption();
    // The dot product is 32,080, out of 32,000.
    assert!(caption("set point 240,99").contains("share, 1.003, is from 0 to 1: no"));
    assert!(caption("set b 60,140").contains("no shares"));
}
