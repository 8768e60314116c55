use std::process::{Command, ExitCode};

use nearmiss::Vec2;
use nearmiss_runtime::palette::{GREEN, SKY};
use nearmiss_runtime::{Framebuffer, Json, Rng, Scene, Setup, json};
use outside::{Least, Whole};

fn printed(program: &str, flags: &str) -> String {
    let output = Command::new(program)
        .args(flags.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn trace(program: &str, flags: &str) -> Vec<Json> {
    let text = printed(program, &format!("--headless --trace {flags}"));
    text.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn the_least_scene_runs_from_the_command_line() {
    let least = env!("CARGO_BIN_EXE_least");
    assert_eq!(trace(least, "--frames 3")[2]["updates"], 3);
    assert_eq!(
        printed(least, "--headless --frames 2 --overlay --caption"),
        "2 updates\n"
    );
}

#[test]
fn the_least_scene_gets_the_usual_answers_to_all_that_it_leaves_out() {
    let least = Least::new(&Setup::default()).unwrap();
    assert!(!least.is_still() && !least.grabs(Vec2::ZERO));
    assert!(least.arrangement().is_empty() && least.answer("1").is_err());
    assert!(Least::BUTTONS.is_empty() && Least::START_KEYS.is_empty());
    assert!(Least::PITFALLS.is_empty() && Least::SETTINGS.is_empty());
    assert_eq!(Least::QUESTION, None);
}

#[test]
fn the_whole_scene_is_given_its_settings() {
    let flags =
        "--replay tests/calls/whole.replay --speed 4 --steps 1,-2 --coin 5,6 --side left --word hi";
    let expected = json!({
        "speed": 4,
        "steps": [1, -2],
        "coin": [5.0, 6.0, 3.0],
        "side": -1,
        "word": "HI",
        "data": b"abc",
        "roll": Rng::new(7).range(0..1_000_000),
    });
    assert_eq!(
        trace(env!("CARGO_BIN_EXE_whole"), flags)[0]["settings"],
        expected
    );
}

#[test]
fn the_whole_scene_is_given_its_input_and_its_pitfall() {
    let states = trace(
        env!("CARGO_BIN_EXE_whole"),
        "--replay tests/calls/whole.replay",
    );
    let column = |name: &str| -> Json { states.iter().map(|state| state[name].clone()).collect() };
    assert_eq!(column("pressed"), json!([true, false, true]));
    assert_eq!(column("held"), json!([true, true, true]));
    assert_eq!(
        column("spot"),
        json!([[20.0, 5.0], [20.0, 5.0], [19.0, 5.0]])
    );
    assert_eq!(column("inside"), json!([true, true, false]));
    assert_eq!(column("click"), json!([null, [7.0, 8.0], null]));
    assert_eq!(states[2]["pointer"], json!([7.0, 8.0]));
    assert_eq!(states[1]["arrows"], json!([1.0, 0.0]));
}

#[test]
fn the_whole_scene_answers_its_question_and_draws() {
    assert_eq!(printed(env!("CARGO_BIN_EXE_whole"), "--double 21"), "42\n");
    let (mut whole, mut frame) = (
        Whole::new(&Setup::default()).unwrap(),
        Framebuffer::new(64, 48),
    );
    whole.set_pitfall(None);
    whole.draw(&mut frame);
    whole.draw_hitboxes(&mut frame);
    assert_eq!(
        [frame.pixel(10, 10), frame.pixel(11, 11)],
        [Some(GREEN), Some(SKY)]
    );
    assert_eq!(whole.arrangement()[0].1, "0,0");
}

#[test]
fn a_scene_can_be_offered_to_a_page() {
    assert_eq!(nearmiss_web::run::<Least>(), ExitCode::SUCCESS);
    assert_eq!(nearmiss_web::run::<Whole>(), ExitCode::SUCCESS);
}

#[test]
fn a_demo_tells_when_a_learners_function_disagrees() {
    let disagrees = |from| {
        let flags = format!("--frames 1 --view bounce --from {from}");
        trace(env!("CARGO_BIN_EXE_practice"), &flags)[0]["disagrees"].clone()
    };
    // Doing nothing is wrong for a ball on its way in, and right for one on its way out.
    assert_eq!([disagrees("110,40"), disagrees("110,110")], [true, false]);
}
