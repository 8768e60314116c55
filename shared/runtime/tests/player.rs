//! Time, the debugger and recording.

mod common;

use std::time::Duration;

use common::{STUCK, parse};
use nearmiss_runtime::shell::{Event, Player, Screen};
use nearmiss_runtime::{Json, Key};
use nearmiss_testing::{assert_picture, seeded};
use proptest::prelude::*;

fn player(replay: &str) -> Player {
    Player::new(parse(replay).unwrap()).unwrap()
}

fn steps(player: &mut Player, count: u32) -> Vec<Json> {
    let step = |_| {
        player.step();
        player.trace()
    };
    (0..count).map(step).collect()
}

fn seek(player: &mut Player, frame: u32) {
    player.seek(frame);
    while player.keep_seeking() {}
}

/// Shows the scene on a display of this rate for so many seconds.
fn watch(player: &mut Player, hertz: u32, seconds: u32) {
    for _ in 0..hertz * seconds {
        let due = player.updates_due(Duration::from_secs(1) / hertz);
        steps(player, due);
    }
}

#[test]
fn every_display_rate_gives_the_same_game() {
    let expected = steps(&mut player("seed 3\n100 press right"), 600).pop();
    for hertz in [30, 60, 144] {
        let mut player = player("seed 3\n100 press right");
        watch(&mut player, hertz, 10);
        assert_eq!(Some(player.trace()), expected, "{hertz} Hz");
    }
}

#[test]
fn a_stall_is_not_caught_up() {
    let mut player = player("");
    assert_eq!(player.updates_due(Duration::from_secs(3600)), 5);
    assert_eq!(player.updates_due(Duration::ZERO), 0);
    assert!(player.until_next_update() > Some(Duration::ZERO));
}

#[test]
fn slow_motion_is_a_quarter_speed_and_a_pause_is_none() {
    let mut player = player("");
    player.set_slow(true);
    watch(&mut player, 60, 1);
    assert_eq!(player.frame(), 15);
    player.set_paused(true);
    watch(&mut player, 60, 1);
    assert_eq!((player.frame(), player.until_next_update()), (15, None));
}

#[test]
fn a_replay_pauses_at_its_stated_length_and_can_be_resumed() {
    let mut player = player("frames 31");
    watch(&mut player, 30, 2);
    assert_eq!((player.frame(), player.is_paused()), (31, true));
    player.set_paused(false);
    watch(&mut player, 60, 1);
    assert_eq!(player.frame(), 91);
}

#[test]
fn stepping_back_retraces_a_whole_minute() {
    let mut player = player("seed 1\n1500 press down\n1600 release down\n4000 press space");
    let history = steps(&mut player, 5000);
    for frame in (1400..5000).rev().step_by(7) {
        seek(&mut player, frame);
        assert_eq!(player.trace(), history[frame as usize - 1]);
    }
    seek(&mut player, 0);
    assert!(player.frame() > 0, "the past that is kept has a limit");
    seek(&mut player, u32::MAX);
    assert_eq!(player.trace(), history[4999]);
}

#[test]
fn after_a_rewind_the_old_input_repeats_until_the_user_presses_something() {
    let mut player = player("");
    steps(&mut player, 10);
    player.send(Event::Press(Key::Space));
    player.send(Event::Release(Key::Space));
    steps(&mut player, 10);

    seek(&mut player, 5);
    assert_eq!(steps(&mut player, 10)[9]["presses"], 1);
    seek(&mut player, 5);
    player.send(Event::Press(Key::Enter));
    assert_eq!(steps(&mut player, 10)[9]["presses"], 0);
}

#[test]
fn a_seek_goes_an_update_at_a_time_and_a_pause_stops_it() {
    let mut player = player("");
    steps(&mut player, 500);
    player.seek(170);
    assert_eq!((player.frame(), player.destination()), (120, 170));
    assert!(player.keep_seeking());
    player.set_paused(true);
    assert!(!player.keep_seeking());
    assert_eq!(player.frame(), 121);
    // Going forwards again starts from a copy too.
    player.seek(490);
    assert_eq!(player.frame(), 480);
}

#[test]
fn a_recording_made_after_a_rewind_has_the_whole_run() {
    let mut player = player("");
    steps(&mut player, 100);
    player.send(Event::Press(Key::Space));
    steps(&mut player, 69);
    seek(&mut player, 85);
    let recording = player.recording().to_string();
    assert!(
        recording.ends_with("frames 169\n101 press space\n"),
        "{recording}"
    );
}

#[test]
fn a_key_let_go_during_a_rewind_does_not_stick() {
    let mut player = player("");
    player.send(Event::Press(Key::Space));
    steps(&mut player, 10);
    seek(&mut player, 5);
    player.send(Event::Release(Key::Space));
    let after = steps(&mut player, 6);
    assert!(after[4]["held"] == true && after[5]["held"] == false);
}

#[test]
fn losing_the_focus_releases_the_keys() {
    let mut player = player("");
    player.send(Event::Press(Key::Space));
    assert_eq!(steps(&mut player, 2)[1]["held"], true);
    player.release_all();
    assert_eq!(steps(&mut player, 1)[0]["held"], false);
}

#[test]
fn switching_the_pitfall_keeps_the_replay_and_outlasts_a_restart() {
    let mut player = player("5 press space\n6 press right");
    assert_eq!(steps(&mut player, 9)[8]["presses"], 1);
    player.send(Event::Pitfall(Some(STUCK)));
    player.restart();
    assert_eq!((player.frame(), player.pitfall()), (0, Some(STUCK)));
    let last = &steps(&mut player, 9)[8];
    assert!(last["presses"] == 0 && last["block"]["x"] == 101.0);
}

#[test]
fn a_trace_line_starts_with_its_frame_and_keeps_floats_short() {
    let line = steps(&mut player(""), 1)[0].to_string();
    assert!(
        line.starts_with(r#"{"frame":1,"dot""#) && line.ends_with(r#""tenth":0.1}"#),
        "{line}"
    );
}

#[test]
fn the_window_shows_the_scene_doubled_with_its_caption_status_and_help() {
    let mut player = player("pitfall stuck\nframes 1234");
    seek(&mut player, 1000);
    player.set_slow(true);
    player.overlay = true;
    let mut screen = Screen::new(player.chapter());
    assert_eq!(screen.to_scene((101, -1)), (50, -1));
    let whole = screen.draw(&player, false);
    assert_eq!(whole.pixel(201, 201), player.picture().pixel(100, 100));
    assert_picture!("screen", whole);
    assert_picture!("help", screen.draw(&player, true));
}

#[derive(Clone, Debug)]
enum Action {
    Send(Event),
    Step(u32),
    Back(u32),
    Restart,
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let key = || prop::sample::select(vec![Key::Space, Key::Mouse, Key::Right]);
    let action = prop_oneof![
        4 => key().prop_map(|key| Action::Send(Event::Press(key))),
        3 => key().prop_map(|key| Action::Send(Event::Release(key))),
        4 => (30..150, 30..150).prop_map(|(x, y)| Action::Send(Event::Move(x, y))),
        2 => any::<bool>().prop_map(|on| Action::Send(Event::Pitfall(on.then_some(STUCK)))),
        6 => (1..50_u32).prop_map(Action::Step),
        3 => (0..70_u32).prop_map(Action::Back),
        1 => Just(Action::Restart),
    ];
    prop::collection::vec(action, 0..40)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn whatever_the_user_does_the_recording_repeats_every_frame(actions in actions(), typed: bool) {
        let mut live = player(if typed { "seed 5\n9 press right\n30 pitfall stuck" } else { "set start 60,70" });
        let mut history = Vec::new();
        for action in actions {
            match action {
                Action::Send(event) => live.send(event),
                Action::Step(count) => history.extend(steps(&mut live, count)),
                Action::Back(count) => {
                    let frame = live.frame().saturating_sub(count);
                    seek(&mut live, frame);
                }
                Action::Restart => live.restart(),
            }
            history.truncate(live.frame() as usize);
        }
        let mut again = player(&live.recording().to_string());
        prop_assert_eq!(steps(&mut again, live.frame()), history);
        prop_assert!(again.picture() == live.picture());
    }
}
