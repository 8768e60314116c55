//! A level, a painted field and a sprite open, and play as they did.

use nearmiss_tests::{Chapter, output};

use crate::command_line::assert_probes;
use crate::released;
use crate::trace::departure;

/// Plays `FLAG.replay`, which holds no copy of the file, on the file itself.
fn assert_plays_the_same(chapter: &str, flag: &str, file: &str) {
    for folder in released("files") {
        let mut play = Chapter::named(chapter).command();
        play.args([&format!("--{flag}"), file, "--headless", "--trace"])
            .args(["--replay", &format!("{flag}.replay")]);
        let printed = output(play.current_dir(&folder));
        let trace = folder.join(format!("{flag}.trace"));
        assert_eq!(departure(&trace, &printed), None);
    }
}

#[test]
fn a_typed_level_plays_the_same() {
    assert_plays_the_same("platformer", "level", "level.txt");
}

#[test]
fn a_painted_field_plays_the_same() {
    assert_plays_the_same("hit-areas", "field", "field.png");
}

#[test]
fn a_painted_field_has_the_same_areas() {
    for folder in released("files") {
        let mut command = Chapter::named("hit-areas").command();
        command.arg("--field").arg(folder.join("field.png"));
        assert_probes(command, &folder.join("field.probes"));
    }
}

#[test]
fn a_painted_sprite_plays_the_same() {
    assert_plays_the_same("sprite-masks", "sprite", "sprite.png");
}
