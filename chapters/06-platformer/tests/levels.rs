//! Typed levels: how they are read, and that none of them lets the player into a wall.

use nearmiss_runtime::Key;
use nearmiss_testing::proptest::prelude::*;
use nearmiss_testing::{Run, seeded};
use platformer::Platformer;

const CLEAN: &str = "..?..\n.....\nP.E.G\n#####\n";

fn open(level: impl AsRef<[u8]>) -> Result<Run, String> {
    Run::with_files::<Platformer>("1 press right; 5 press space", &[("level", level.as_ref())])
}

#[test]
fn the_way_a_level_was_saved_makes_no_difference() {
    let played = |level: &str| open(level).unwrap().advance(40).state();
    for variant in [
        CLEAN.to_lowercase(),
        CLEAN.replace('.', " "),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', " \t\n"),
        format!("\u{feff}\n\n{CLEAN}\n \n"),
        "..?\n\nP.E.G\n#####".to_owned(),
    ] {
        assert_eq!(played(&variant), played(CLEAN), "{variant:?}");
    }
}

#[test]
fn a_bad_level_is_refused_with_its_line_and_column() {
    for (level, cause) in [
        ("\r\nP.\r\n#x", "line 3, column 2: `x` is not a tile"),
        ("P\t#", "line 1, column 2: a tab is not a tile"),
        ("P.\u{3042}", "line 1, column 3: the character U+3042"),
        (
            ".P\n..p",
            "line 2, column 3: a second start; the first `P` is at line 1, column 2",
        ),
        (
            "..\n###\n",
            "line 2, column 4: the stage ends with no start",
        ),
        ("", "line 1, column 1: the stage ends with no start"),
    ] {
        let error = open(level).err().unwrap();
        assert!(error.starts_with(&format!("level: {cause}")), "{error}");
    }
}

#[test]
fn a_stage_can_be_4096_tiles_a_side_and_no_more() {
    let (wide, high) = (
        format!("P{}", "#".repeat(4095)),
        format!("P{}", "\n#".repeat(4095)),
    );
    assert!(open(&wide).is_ok() && open(&high).is_ok());
    assert!(
        open(wide + "#")
            .err()
            .unwrap()
            .contains("column 4097: a stage can be at most 4096")
    );
    assert!(open(high + "\n#").err().unwrap().contains("line 4097"));
}

#[test]
fn a_recording_carries_its_level() {
    let mut run = open(CLEAN).unwrap();
    let again = Run::play::<Platformer>(&run.advance(40).recording());
    assert!(again.state() == run.state() && again.picture() == run.picture());
}

/// Eight tiles wide. A clear drop of up to 200 rows gives speeds of more than two tiles a frame.
fn stages() -> impl Strategy<Value = Vec<String>> {
    let rows = prop::collection::vec("([.#?]|\\.|\\.|\\.|\\.|\\.){8}", 3..12);
    (prop_oneof![0..2_usize, 100..200_usize], rows).prop_map(|(drop, rows)| {
        let mut stage = vec!["...P....".to_owned()];
        stage.extend(vec![".".repeat(8); drop]);
        stage.extend(rows);
        stage.push("#".repeat(20));
        stage
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_player_never_ends_a_frame_inside_a_solid_tile_or_beyond_one(
        stage in stages(),
        moves in prop::collection::vec((0..3_usize, any::<bool>(), 1..12), 80),
    ) {
        let is_solid = |x: f32, y: f32| {
            let row = stage.get((y / 32.0) as usize).filter(|_| y >= 0.0);
            x < 0.0 || row.and_then(|row| row.as_bytes().get((x / 32.0) as usize)) == Some(&b'#')
        };
        let mut run = open(stage.join("\n")).unwrap();
        let mut y = run.number("player.y");
        for (key, down, frames) in moves {
            run.hold([Key::Left, Key::Right, Key::Space][key], down);
            for _ in 0..frames {
                let (x, new_y) = (run.advance(1).number("player.x"), run.number("player.y"));
                // Probe both sides of the player, all the way from where it was to where it is.
                let (top, bottom) = (y.min(new_y) + 0.01, y.max(new_y) + 27.99);
                for step in 0..=8 {
                    let probe = top + (bottom - top) * step as f32 / 8.0;
                    prop_assert!(!is_solid(x + 0.01, probe) && !is_solid(x + 23.99, probe), "{}", run.state());
                }
                y = new_y;
            }
        }
        prop_assert_eq!(&run.state()["state"], "play");
    }
}
