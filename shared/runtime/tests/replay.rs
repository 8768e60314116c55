//! The replay format, and what its events do.

mod common;

use common::{Probe, parse};
use nearmiss_runtime::Rng;
use nearmiss_runtime::shell::{MAX_REPLAY_BYTES, Player};
use nearmiss_testing::{Run, seeded};
use proptest::prelude::*;

/// Every kind of line that version 1 has. Saved replays rely on this staying readable.
const VERSION_1: &str = "version 1\nchapter probe\nseed 7\npitfall stuck\nset start 10,20\nframes 50\n\
    12 press space\n13 release space\n40 move 120 -80\n41 press mouse\n42 press a\n43 pitfall none\n";

fn tidied(text: impl AsRef<[u8]>) -> String {
    parse(text).unwrap().to_string()
}

fn play(replay: &str) -> Run {
    Run::play::<Probe>(replay)
}

#[test]
fn a_replay_is_written_as_it_was_read() {
    assert_eq!(tidied(VERSION_1), VERSION_1);
}

#[test]
fn the_way_a_file_was_saved_makes_no_difference() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{VERSION_1}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    for variant in [
        VERSION_1.replace('\n', "\r\n").into_bytes(),
        VERSION_1.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{VERSION_1}").into_bytes(),
        VERSION_1.to_uppercase().into_bytes(),
        VERSION_1.replace(' ', " \t\u{a0}").into_bytes(),
        VERSION_1.replace('\n', "  # why\n\n  ").into_bytes(),
        VERSION_1.trim_end().into(),
        [b"# caf\xe9\n", VERSION_1.as_bytes()].concat(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(tidied(variant), VERSION_1);
    }
}

#[test]
fn a_replay_carries_a_copy_of_a_file() {
    let mut replay = parse("").unwrap();
    replay.set_file("map", &[0xff; 62], "map.bin").unwrap();
    let text = replay.to_string();
    assert!(
        text.ends_with(&format!("file map {}\nfile map //8=\n", "/".repeat(80))),
        "{text}"
    );
    assert_eq!(tidied(text.replace('\n', " \r\n")), text);
    assert_eq!(Run::start::<Probe>(&text).state()["roll"], 62);
}

#[test]
fn lines_may_be_out_of_order() {
    assert_eq!(
        tidied("9 press a\n3 press b\n3 release b\nseed 2"),
        tidied("seed 2\n3 press b\n3 release b\n9 press a")
    );
}

#[test]
fn a_malformed_line_is_named_with_its_cause() {
    for (line, cause) in [
        ("12 jump", "there is no event `jump`"),
        ("12 press spcae", "there is no key `spcae`"),
        ("12 press", "`press` takes one key"),
        ("12", "needs an event"),
        ("0 press a", "from 1 to 10000000 but found `0`"),
        ("-3 press a", "found `-3`"),
        ("99999999999 press a", "found `99999999999`"),
        ("5 move 1", "takes an x and a y"),
        ("5 move 1.5 2", "found `1.5`"),
        ("5 pitfall wobbly", "no pitfall `wobbly`; choose from stuck"),
        ("press space", "a line starts with a frame number"),
        ("\x1b[2J", "not `?[2J`"),
        ("seed -1", "a seed is a whole number"),
        ("seed 8", "`seed` is already `7`"),
        ("chapter flappy", "this replay is for `flappy`, not `probe`"),
        ("version 3", "this replay is version 3"),
        ("set speed 3", "no setting `speed`; choose from start, map"),
        ("set map a.txt", "`map` is a file; give it with --map"),
        ("file map a!b", "the copy of the map is damaged"),
        ("file start YQ==", "`start` is not a file"),
        ("set start 3", "expected X,Y"),
    ] {
        let started = parse(format!("# note\r\nseed 7\r\n\r\n{line}\r\n")).and_then(Player::new);
        let error = started.err().expect(line).to_string();
        assert!(
            error.starts_with("run.replay, line 4: ") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let error = parse(vec![b'\n'; MAX_REPLAY_BYTES + 1]).err().unwrap();
    assert_eq!(
        error.to_string(),
        "run.replay: a replay can be at most 128 MiB"
    );
}

#[test]
fn an_event_applies_before_the_update_of_its_frame() {
    let mut run = Run::start::<Probe>("3 press space");
    assert_eq!(run.advance(2).state()["presses"], 0);
    assert_eq!(run.advance(1).state()["presses"], 1);
}

#[test]
fn a_press_and_release_in_one_frame_still_count() {
    let mut run = play("3 press space; 3 release space");
    assert!(run.state()["presses"] == 1 && run.state()["held"] == true);
    assert_eq!(run.advance(1).state()["held"], false);
}

#[test]
fn an_arrow_moves_one_pixel_and_repeats_only_when_held() {
    assert_eq!(play("1 press right; frames 15").number("dot.x"), 51.0);
    assert_eq!(play("1 press right; frames 25").number("dot.x"), 61.0);
    assert_eq!(
        play("1 press up; 1 release up; 1 press up").number("dot.y"),
        48.0
    );
    assert_eq!(play("1 press space; 2 press left").number("block.x"), 99.0);
}

#[test]
fn a_drag_keeps_its_grip_even_within_one_frame() {
    let run = play("1 move 110 110; 1 press mouse; 1 move 117 90; 1 release mouse; 2 move 0 0");
    assert_eq!(
        (run.number("block.x"), run.number("block.y")),
        (107.0, 80.0)
    );
    assert_eq!(
        play("1 move 250 20; 1 press mouse; 2 move 0 0").number("dot.x"),
        50.0
    );
}

#[test]
fn a_shape_dragged_away_stops_on_a_whole_pixel_where_it_can_be_reached() {
    let run = play("1 move 110 110; 1 press mouse; 2 move -5000 5000");
    assert_eq!(
        (run.number("block.x"), run.number("block.y")),
        (-20.0, 203.0)
    );
}

#[test]
fn the_random_numbers_fill_their_range_and_never_change() {
    let mut rng = Rng::new(7);
    let mut rolls: Vec<i32> = (0..4000).map(|_| rng.range(-100..100)).collect();
    nearmiss_testing::insta::assert_debug_snapshot!("seed-7", &rolls[..6]);
    rolls.sort();
    rolls.dedup();
    assert!(rolls.into_iter().eq(-100..100));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_is_refused_or_survives_a_round_trip(
        text in "((seed|set start|frames|pitfall|[0-9]{1,3}) (press|move|stuck|-?[0-9]{1,2},?|.)( [a-z0-9#]{0,2}){0,2}\n){0,3}"
    ) {
        match parse(&text) {
            Ok(replay) => prop_assert_eq!(tidied(replay.to_string()), replay.to_string()),
            Err(error) => prop_assert!(error.to_string().starts_with("run.replay, line ")),
        }
    }
}
