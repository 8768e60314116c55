//! The chapter, driven as a reader drives it. The wall is at (100, 100), 120 by 80.

use contacts::Contacts;
use nearmiss::Vec2;
use nearmiss_runtime::{Json, Key, Rng};
use nearmiss_testing::{Run, assert_moment};

fn play(replay: &str) -> Run {
    Run::play::<Contacts>(replay)
}

fn balls(run: &Run, field: &str) -> Vec<Vec2> {
    let vector = |v: &Json| {
        Vec2::new(
            v["x"].as_f64().unwrap() as f32,
            v["y"].as_f64().unwrap() as f32,
        )
    };
    run.state()["table"]["balls"]
        .as_array()
        .unwrap()
        .iter()
        .map(|ball| vector(&ball[field]))
        .collect()
}

#[test]
fn the_player_leaves_by_the_nearest_side_until_it_only_touches() {
    let mut run = play("set view rects");
    assert_eq!(run.vector("contact.normal"), Vec2::NEG_X);
    assert_eq!(run.number("contact.depth"), 10.0);
    assert_moment!("overlapping", run);
    for _ in 0..10 {
        run.tap(Key::Left);
    }
    assert!(run.state()["contact"].is_null());
    assert_moment!("touching", run);
    assert_moment!("apart", play("set view mixed; set ball 60,60"));
}

#[test]
fn circles_part_along_the_line_between_their_centres() {
    // The centres are (30, -40) apart, which is 50, and the radii add up to 70.
    let run = play("set view circles");
    assert!(
        run.vector("contact.normal")
            .abs_diff_eq(Vec2::new(0.6, -0.8), 1e-6)
    );
    assert_eq!(run.number("contact.depth"), 20.0);
    assert_moment!("circles", run);
    assert_moment!(
        "corner",
        play("set view mixed; set ball 88,84").with_overlay()
    );
}

#[test]
fn a_bounce_keeps_the_part_along_the_wall() {
    let run = play("set view bounce");
    // It comes in at (6, 4), on to the top of the wall.
    assert_eq!(run.vector("bounced"), Vec2::new(6.0, -4.0));
    assert_moment!("bounce", run);
}

#[test]
fn dividing_by_a_zero_distance_gives_nan() {
    let same_centre = "set view circles; set ball 140,120";
    assert_eq!(play(same_centre).vector("contact.normal"), Vec2::NEG_Y);
    let run = play(&format!("{same_centre}; pitfall zero-distance"));
    assert!(run.state()["contact"]["normal"]["x"].is_null());
    assert_moment!("zero-distance", run);
}

#[test]
fn bouncing_again_sends_a_leaving_ball_back_in() {
    let leaving = "set view bounce; set from 110,110";
    assert_eq!(play(leaving).vector("bounced"), Vec2::new(6.0, -3.0));
    assert_eq!(
        play(&format!("{leaving}; pitfall bounce-again")).vector("bounced"),
        Vec2::new(6.0, 3.0)
    );

    let shot = include_str!("../replays/cushion.replay");
    let (mut right, mut wrong) = (
        Run::start::<Contacts>(shot),
        Run::start::<Contacts>(&format!("pitfall bounce-again\n{shot}")),
    );
    // The cushion's face is at y = 52, and the ball's radius is 7.
    assert!(balls(right.advance(45), "position")[0].y > 100.0);
    assert!(balls(wrong.advance(45), "position")[0].y < 59.0);
    assert_moment!("bounce-again", wrong);
}

#[test]
fn the_break_scatters_the_balls() {
    let mut run = Run::start::<Contacts>(include_str!("../replays/break.replay"));
    assert_moment!("table", run.advance(1));
    let before = balls(&run, "position");
    let after = balls(run.advance(45), "position");
    assert!((0..7).filter(|&ball| before[ball] != after[ball]).count() >= 5);
    assert_moment!("break", run.with_overlay());
}

#[test]
fn random_shots_never_gain_energy_or_leave_the_cloth_and_in_the_end_clear_the_table() {
    let mut rng = Rng::new(1);
    let shots = (0..150).map(|shot| {
        let (frame, x, y) = (1 + shot * 360, rng.range(0..320), rng.range(0..224));
        format!("{frame} move {x} {y}; {frame} press mouse; {frame} release mouse;")
    });
    let (mut run, mut before) = (Run::start::<Contacts>(&shots.collect::<String>()), 0.0);
    while run.advance(20).state()["table"]["state"] != "cleared" {
        let energy: f32 = balls(&run, "velocity")
            .iter()
            .map(|velocity| velocity.length_squared())
            .sum();
        assert!(
            energy <= before || before < 0.001,
            "{energy} after {before}"
        );
        before = energy;
        let is_on_cloth = |at: &Vec2| {
            (at - Vec2::new(160.0, 120.0))
                .abs()
                .cmplt(Vec2::new(136.0, 72.0))
                .all()
        };
        assert!(balls(&run, "position").iter().all(is_on_cloth));
        assert!(
            run.number("frame") < 54_000.0,
            "the table was never cleared"
        );
    }
    assert_moment!("cleared", run.advance(1));
    assert_eq!(balls(run.tap(Key::Space), "position").len(), 7);
}

#[test]
fn each_tab_offers_only_the_pitfalls_that_act_on_it() {
    let offered = |tab| {
        play(&format!("set view {tab}"))
            .offered_pitfalls()
            .join(" ")
    };
    assert_eq!(offered("rects"), "");
    assert_eq!(offered("circles"), "zero-distance");
    assert_eq!(offered("mixed"), "");
    assert_eq!(offered("bounce"), "bounce-again");
    assert_eq!(offered("table"), "bounce-again");
}

#[test]
fn a_click_in_the_corner_of_the_balls_box_takes_the_wall_that_is_there() {
    let run =
        Run::play::<Contacts>("set view mixed; 2 move 143 107; 2 press mouse; 3 move 153 107");
    assert_eq!(run.number("wall.x"), 110.0);
    assert_eq!(run.number("ball.x"), 170.0);
}
