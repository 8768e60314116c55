//! The chapter, driven as a reader drives it. A box of 20 goes from (30, 100) to (270, 100), and a
//! wall 6 thick stands at x = 172.

use nearmiss::Vec2;
use nearmiss_runtime::Key;
use nearmiss_testing::{Run, assert_moment};
use sweeps::Sweeps;

fn play(replay: &str) -> Run {
    Run::play::<Sweeps>(replay)
}

#[test]
fn a_wall_is_found_once_the_steps_are_shorter_than_it_and_the_box() {
    let run = play("set view steps");
    assert_eq!(run.state()["found"], false);
    assert_moment!("tunnelling", run);
    // 240 / 10 is less than 20 + 6.
    for x in 100..160 {
        assert_eq!(
            play(&format!("set view steps; set looks 10; set wall {x},60")).state()["found"],
            true
        );
    }
}

#[test]
fn the_slider_follows_the_keys_and_the_mouse_and_stays_in_range() {
    let mut run = play("set view steps");
    assert_eq!(run.tap(Key::Char('x')).number("looks"), 5.0);
    assert_eq!(run.tap(Key::Char('z')).number("looks"), 4.0);
    let run = play("set view steps; 1 move 100 215; 1 press mouse; 2 move 900 100; 3 press x");
    assert_eq!(run.number("looks"), 16.0);
    assert_eq!(run.vector("to"), Vec2::new(270.0, 100.0));
    assert_moment!("substeps", run);
}

#[test]
fn a_box_stops_flush_with_the_wall() {
    let run = play("set view boxes");
    assert_eq!(run.number("hit.time"), (172.0 - 40.0) / 240.0);
    assert_moment!("boxes", run);
}

#[test]
fn a_ball_meets_a_corner_with_a_slanting_normal() {
    // The corner is 12 below the ball's line, so the ball of 20 touches it from 16 short.
    let run = play("set view balls; set wall 166,112,60,40");
    assert!((run.number("hit.time") - 0.5).abs() < 1e-6);
    assert!(
        run.vector("hit.normal")
            .abs_diff_eq(Vec2::new(-0.8, -0.6), 1e-5)
    );
    assert_moment!("corner", run.with_overlay());
}

#[test]
fn the_rest_of_the_step_is_spent_along_the_floor() {
    let run = play("set view slide; set to 270,200");
    // It meets the floor, whose top is at 160, half way, and stops at the wall, at 240.
    assert_eq!(run.vector("stops.0"), Vec2::new(140.0, 140.0));
    assert_eq!(run.vector("stops.2"), Vec2::new(220.0, 140.0));
    assert_moment!("slide", run);
}

#[test]
fn testing_only_the_end_misses_a_thin_wall() {
    let run = play("set view boxes; pitfall end-only");
    assert!(run.state()["hit"].is_null());
    assert_moment!("end-only", run);
    assert_eq!(
        play("set view boxes; set to 172,100; pitfall end-only").number("hit.normal.x"),
        -1.0
    );
}

#[test]
fn multiplying_by_infinity_gives_nan_along_a_face() {
    let flush = "set view boxes; set wall 120,110,80,40";
    assert!(play(flush).state()["hit"].is_null());
    assert_moment!("touching", play(flush));
    let mut run = play(&format!("{flush}; pitfall zero-times-infinity"));
    // JSON has no NaN, so that time is null.
    assert!(run.state()["hit"].is_object() && run.state()["hit"]["time"].is_null());
    assert_moment!("zero-times-infinity", run);
    assert!(run.tap(Key::Up).state()["hit"].is_null());
    let head_on = play("set view boxes; pitfall zero-times-infinity");
    assert!((head_on.number("hit.time") - 0.55).abs() < 1e-6);
}

#[test]
fn only_the_naive_ball_tunnels_and_only_at_speed() {
    for speed in [3, 12, 25, 40] {
        let mut run = Run::start::<Sweeps>(&format!("set speed {speed}"));
        run.advance(1500);
        assert_eq!(
            run.number("breakout.naive.tunnels") > 0.0,
            speed > 10,
            "at {speed}"
        );
        assert_eq!(run.number("breakout.swept.tunnels"), 0.0);
        assert_eq!(run.number("breakout.swept.lost"), 0.0, "at {speed}");
        assert!(run.number("breakout.swept.score") > 15.0);
    }
    let mut run = Run::start::<Sweeps>("set speed 24");
    assert_moment!("breakout", run.advance(200));
    assert!(
        Run::start::<Sweeps>("set speed 24; pitfall end-only")
            .advance(200)
            .number("breakout.swept.tunnels")
            > 0.0
    );
}

#[test]
fn a_player_can_take_the_paddles_and_lose_the_ball() {
    let mut run = play("1 move 200 170; 1 press mouse; 2 release mouse");
    assert_eq!(
        [
            run.number("breakout.naive.paddle"),
            run.number("breakout.swept.paddle")
        ],
        [32.0; 2]
    );
    assert_eq!(run.tap(Key::Right).number("breakout.swept.paddle"), 35.0);
    assert!(run.advance(600).number("breakout.swept.lost") > 0.0);
    let lost = run
        .tap(Key::Space)
        .advance(120)
        .number("breakout.swept.lost");
    assert_eq!(run.advance(600).number("breakout.swept.lost"), lost);
}

#[test]
fn each_tab_offers_only_the_pitfalls_that_act_on_it() {
    let offered = |tab| {
        play(&format!("set view {tab}"))
            .offered_pitfalls()
            .join(" ")
    };
    assert_eq!(offered("steps"), "");
    assert_eq!(offered("boxes"), "end-only zero-times-infinity");
    assert_eq!(offered("slide"), "");
    assert_eq!(offered("breakout"), "end-only");
}

#[test]
fn every_ball_that_leaves_by_a_wall_is_a_tunnel_and_a_new_speed_starts_a_new_count() {
    let mut run = Run::play::<Sweeps>("set speed 24; frames 1200");
    // Only the first ball is lost past the paddle.
    assert!(run.number("breakout.naive.lost") > 20.0);
    let count = |name| run.number(&format!("breakout.naive.{name}"));
    assert!(count("tunnels") + count("pushed_through") >= count("lost") - 1.0);
    assert!(
        run.tap(Key::Char('z'))
            .caption()
            .starts_with("Tunnels: naive 0,")
    );
}

#[test]
fn a_step_down_is_measured_against_the_heights() {
    let journey = "set view steps; set player 100,0; set to 110,210; set wall 60,80,100,6";
    let caption = Run::play::<Sweeps>(journey).caption();
    assert!(
        caption.contains("down 50 < both heights together 26: no"),
        "{caption}"
    );
}
