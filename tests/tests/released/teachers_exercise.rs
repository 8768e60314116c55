//! An exercise that a teacher wrote for a release can be added to the course as it is now.

use std::fs;

use nearmiss_tests::course::{files, put};
use nearmiss_tests::output;

use crate::student_copy::{StudentCopy, assert_has};
use crate::{json, released, text};

#[test]
#[ignore = "slow: it builds a student's copy"]
fn a_teachers_exercise_is_sound_and_can_be_checked_and_played() {
    for fixture in released("exercises/teacher") {
        let copy = StudentCopy::take();
        let (folder, own) = (
            copy.root.join("chapters/03-rect-rect/exercises"),
            fixture.join("guard_alert"),
        );
        for file in files(&own) {
            put(folder.join("guard_alert").join(&file), text(own.join(file)));
        }
        let manifest = text(folder.join("Cargo.toml"));
        let entries = text(fixture.join("entries.toml"));
        put(folder.join("Cargo.toml"), format!("{manifest}\n{entries}"));
        let answer = |source: String| put(folder.join("guard_alert.rs"), source);
        let play = || {
            let play = "course play guard_alert --headless --frames 1 --trace --player 17,60";
            json(&output(&mut copy.cargo(play)))
        };

        answer(text(own.join("starter.rs")));
        let (_, verdict) = copy.run("course verify guard_alert");
        assert_has(&verdict, &["guard_alert: sound"]);
        assert_eq!(play()["disagrees"], true);

        answer(text(fixture.join("mistaken.rs")));
        let (passed, advice) = copy.run("course check guard_alert");
        assert!(!passed);
        assert_has(&advice, &["The guard hears a box that is not touching"]);

        answer(text(own.join("solution.rs")));
        output(&mut copy.cargo("course check guard_alert"));
        // The boxes are 3 apart, so only the teacher's function calls this a hit.
        let state = play();
        assert_eq!([&state["hit"], &state["disagrees"]], [true, false]);

        // The next release's exercise goes into the same copy.
        put(folder.join("Cargo.toml"), manifest);
        fs::remove_dir_all(folder.join("guard_alert")).unwrap();
    }
}
