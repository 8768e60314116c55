//! The chapter, driven as a reader drives it. The triangle's long side is the line 3x + 4y = 780.

use nearmiss::Vec2;
use nearmiss_runtime::Key;
use nearmiss_testing::{Run, assert_moment};
use polygons::Polygons;

fn play(replay: &str) -> Run {
    Run::play::<Polygons>(replay)
}

fn hits(replay: &str) -> bool {
    play(replay).state()["hit"].as_bool().unwrap()
}

#[test]
fn a_point_is_in_a_triangle_of_either_winding_but_not_on_its_edge() {
    for winding in [
        "set view triangle",
        "set view triangle; set b 60,150; set c 180,60",
    ] {
        assert!(hits(winding));
        assert!(hits(&format!("{winding}; set point 120,104")));
        assert!(!hits(&format!("{winding}; set point 120,105")));
    }
    assert_moment!("triangle", play("set view triangle"));
}

#[test]
fn a_point_in_a_dent_is_outside() {
    assert!(hits("set view outline") && !hits("set view outline; set point 140,100"));
    assert_moment!("outline", play("set view outline").with_overlay());
}

#[test]
fn a_bad_outline_is_refused_in_every_diagram() {
    let refusal = |run: &Run| run.state()["refused"].to_string();
    for view in ["triangle", "axes", "circle"] {
        let run = play(&format!("set view {view}; set c 100,60")).with_overlay();
        assert!(refusal(&run).contains("no area"));
        // It can still be drawn and captioned.
        run.moment();
    }
    let run = play("set view outline; set v 140,200");
    assert!(refusal(&run).contains("edges cross"));
    assert_moment!("refused", run);
}

#[test]
fn one_gap_is_enough_and_otherwise_the_least_overlap_is_the_way_out() {
    let run = play("set view axes");
    assert_eq!(
        (run.number("contact.depth"), run.vector("contact.normal")),
        (10.0, Vec2::new(0.6, 0.8))
    );
    assert_moment!("overlapping", run);
    assert!(!hits("set view axes; set box 140,120"), "touching");
    let run = play("set view axes; set box 150,125");
    assert_eq!(run.state()["hit"], false);
    assert_moment!("apart", run);
    assert_moment!(
        "turned",
        play("set view axes; set angle 30; 1 move 260 70; 1 press mouse")
    );
}

#[test]
fn a_circle_is_pushed_off_the_nearest_edge() {
    let run = play("set view circle");
    assert_eq!(run.number("contact.depth"), 6.0);
    assert_moment!("circle", run);
}

#[test]
fn separating_axes_fill_in_a_dent() {
    let in_dent = "set view any; set box 140,70,30; set angle 30; set point 280,185";
    assert!(!hits(in_dent) && hits(&format!("{in_dent}; pitfall concave")));
    assert!(!hits(
        "set view any; set box 290,30,20; set point 280,185; pitfall concave"
    ));
    assert_moment!("concave", play(&format!("{in_dent}; pitfall concave")));
}

#[test]
fn a_ray_through_a_corner_is_counted_twice_by_the_pitfall() {
    let level = "set view outline; set point 200,120";
    assert!(hits(level) && !hits(&format!("{level}; pitfall vertex")));
    assert!(hits("set view outline; set point 200,121; pitfall vertex"));
    assert_moment!("vertex", play(&format!("{level}; pitfall vertex")));
}

#[test]
fn shots_split_rocks_and_score() {
    let mut run = Run::start::<Polygons>(include_str!("../replays/tour.replay"));
    assert_eq!(run.advance(1).number("space.rocks"), 4.0);
    assert!(run.advance(229).number("space.score") > 0.0 && run.number("space.rocks") > 4.0);
    assert_moment!("rocks", run);
}

#[test]
fn the_satellite_is_solid() {
    // With nothing in the way, a ship that thrusts to the right keeps gaining speed.
    let mut run = Run::start::<Polygons>("1 press right; 23 release right; 24 press up");
    let xs: Vec<f32> = (0..118)
        .map(|_| run.advance(1).number("space.ship.x"))
        .collect();
    let turn = xs
        .windows(3)
        .find(|x| x[2] - x[1] < x[1] - x[0] - 0.5)
        .expect("a bounce");
    assert!((190.0..230.0).contains(&turn[0]));
}

#[test]
fn a_ship_that_sits_still_is_lost_in_the_end_and_space_starts_again() {
    let mut run = Run::start::<Polygons>("");
    assert_eq!(run.advance(9000).number("space.lives"), 0.0);
    assert_moment!("game-over", run);
    assert_eq!(run.tap(Key::Space).number("space.lives"), 3.0);
}

#[test]
fn each_tab_offers_only_the_pitfalls_that_act_on_it() {
    let offered = |tab| {
        play(&format!("set view {tab}"))
            .offered_pitfalls()
            .join(" ")
    };
    assert_eq!(offered("triangle"), "");
    assert_eq!(offered("outline"), "vertex");
    assert_eq!(offered("axes"), "");
    assert_eq!(offered("any"), "concave");
    assert_eq!(offered("rocks"), "concave");
}

#[test]
fn a_corner_that_was_dropped_on_the_slider_can_be_taken_off_it() {
    let run = Run::play::<Polygons>(
        "set view axes; set c 150,212; 2 move 150 212; 2 press mouse; 3 move 150 180",
    );
    assert_eq!([run.number("c.y"), run.number("angle")], [180.0, 0.0]);
}

#[test]
fn a_shape_shows_over_the_list_of_axes() {
    let [on_list, elsewhere] = ["277,120", "130,115"]
        .map(|at| Run::play::<Polygons>(&format!("set view axes; set box {at}")).picture());
    // The left edge of the box.
    assert_eq!(on_list.pixel(257, 120), elsewhere.pixel(110, 125));
}

#[test]
fn captions_give_the_numbers_that_their_verdicts_rest_on() {
    let caption = |replay| Run::play::<Polygons>(replay).caption();
    assert!(caption("set view circle; set ball 90,85").contains("outline is (90, 60)"));
    assert!(
        caption("set view outline; set point 200,120; pitfall vertex").contains("2, is odd: no")
    );
}
