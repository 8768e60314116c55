//! A learner at work in a handout.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use nearmiss_tests::course::{Exercise, course, files, put};
use nearmiss_tests::{cargo, output, refusal, root};
use tempfile::tempdir;

use crate::class::Class;
use crate::student_copy::{StudentCopy, assert_has};

pub const CORNERS_ONLY: &str = "
use nearmiss::{Rect, Vec2, point_in_rect};
fn has_corner(a: Rect, b: Rect) -> bool {
    let (xs, ys) = ([a.left(), a.right() - 1.0], [a.top(), a.bottom() - 1.0]);
    xs.iter().any(|&x| ys.iter().any(|&y| point_in_rect(Vec2::new(x, y), b)))
}
pub fn boxes_overlap(a: Rect, b: Rect) -> bool {
    println!(\"looking at {}\", a.width() * b.width());
    has_corner(a, b) || has_corner(b, a)
}";

#[test]
fn checking_needs_no_graphics_library() {
    let tree = output(cargo(root()).args([
        "tree",
        "--package=nearmiss-course",
        "--package=rect-rect-exercises",
    ]));
    assert!(tree.contains("glam") && !tree.contains("wgpu") && !tree.contains("winit"));
}

#[test]
fn a_handout_has_no_solution_and_no_seed_and_overwrites_nothing() {
    let scratch = tempdir().unwrap();
    let (assignment, copy) = (scratch.path().join("a.toml"), scratch.path().join("copy"));
    put(
        &assignment,
        "seed = 918273645 # secret\n[[exercise]]\nname = 'is_parked'\npoints = 25",
    );
    let mut handout = course();
    output(
        handout
            .arg("handout")
            .arg(&copy)
            .arg("--assignment")
            .arg(&assignment),
    );
    let solution = Exercise::named("is_parked").solution();
    let telling_line = solution.lines().find(|line| line.contains("//")).unwrap();
    for file in files(&copy) {
        let text = String::from_utf8_lossy(&fs::read(copy.join(&file)).unwrap()).into_owned();
        assert!(
            !file.ends_with("solution.rs") && !text.contains(telling_line),
            "{file:?}"
        );
    }
    let public = fs::read_to_string(copy.join("assignment.toml")).unwrap();
    assert_eq!(
        public,
        "[[exercise]]\nname = \"is_parked\"\npoints = 25\nseconds = 2\n"
    );
    assert!(copy.join(".github/workflows/exercises.yml").exists());
    assert_has(&refusal(&mut handout), &["is in use"]);
}

#[test]
fn a_solution_is_shown_where_there_is_one() {
    assert_eq!(
        output(course().args(["solution", "Is-Parked"])),
        Exercise::named("is_parked").solution()
    );
    assert_has(
        &refusal(course().args(["solution", "is_praked"])),
        &["did you mean `is_parked`?"],
    );
}

#[test]
#[ignore = "slow: it builds a student's copy"]
fn an_untouched_exercise_is_not_started_however_it_was_saved() {
    let copy = StudentCopy::take();
    let starter = Exercise::named("sprite_corner").starter();
    copy.save(
        "sprite_corner",
        &format!("\u{feff}{}\r\n", starter.replace('\n', " \r\n")),
    );
    for command in [
        "course",
        "course check",
        "course check sprite_corner",
        "course list",
    ] {
        let (_, text) = copy.run(command);
        assert_has(
            &text,
            &[
                "not started",
                "chapters/01-coordinates/exercises/sprite_corner.rs",
            ],
        );
        assert!(
            !text.contains("error:") && !text.contains("panic"),
            "{text}"
        );
    }
}

#[test]
#[ignore = "slow: it builds a student's copy"]
fn a_wrong_answer_is_named_shrunk_drawn_and_linked() {
    let copy = StudentCopy::take();
    copy.save("boxes_overlap", CORNERS_ONLY);
    let (passed, text) = copy.run("course check boxes_overlap");
    assert!(!passed && !text.contains('\u{1b}'));
    assert_has(
        &text,
        &[
            "You test only the corners. These two cross, with no corner inside.",
            "✓ touching is not overlapping ✗ a cross overlaps with no corner inside",
            // The smallest cross there is.
            "= 3 by 1 at (0, 1)",
            "= 1 by 3 at (1, 0)",
            "expected true returned false",
            "rect-rect.html#player=",
            "=0,10,30,10",
            "Your code printed: looking at 3",
        ],
    );
    assert!(
        text.contains("  1 aaaa####aaaa.\n") || text.contains("  1 bbbb####bbbb.\n"),
        "{text}"
    );

    let mut elsewhere = copy.cargo("course check");
    let text = elsewhere
        .env("NEARMISS_BOOK", "https://example.org/book/")
        .output()
        .unwrap()
        .stdout;
    assert_has(
        &String::from_utf8(text).unwrap(),
        &["https://example.org/book/rect-rect.html#"],
    );
}

#[test]
#[ignore = "slow: it builds a student's copy"]
fn hints_come_one_at_a_time_and_reset_keeps_every_attempt() {
    let copy = StudentCopy::take();
    assert!(!copy.run("course hint shared_rect").1.contains("Hint 2"));
    assert_has(
        &copy.run("course hint shared_rect").1,
        &["Hint 1 of 3", "Hint 2 of 3"],
    );
    assert_has(
        &copy.run("course solution shared_rect").1,
        &["has no solutions"],
    );

    let exercise = Exercise::named("shared_rect");
    let file = copy.root.join(&exercise.file);
    for attempt in ["first", "second"] {
        copy.save("shared_rect", attempt);
        output(&mut copy.cargo("course reset shared_rect"));
        assert_eq!(fs::read_to_string(&file).unwrap(), exercise.starter());
    }
    let kept = |name| fs::read_to_string(file.with_extension("").join(name)).unwrap();
    assert_eq!(
        [kept("attempt-1.rs"), kept("attempt-2.rs")],
        ["first", "second"]
    );

    fs::remove_file(&file).unwrap();
    assert_has(
        &copy.run("course check shared_rect").1,
        &["missing", "cargo course reset shared_rect"],
    );
    output(&mut copy.cargo("course reset shared_rect"));
    assert!(file.exists());
}

#[test]
#[ignore = "slow: it builds a student's copy"]
fn watch_checks_each_save() {
    let copy = StudentCopy::take();
    let mut watch = copy
        .cargo("course watch")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let mut screen = || {
        lines
            .by_ref()
            .take_while(|line| !line.starts_with("Waiting"))
            .collect::<Vec<_>>()
            .join("\n")
    };
    assert_has(&screen(), &["not started"]);
    copy.save("is_parked", "pub fn is_parked(");
    assert_has(
        &screen(),
        &["is_parked: compile error", "exercises/is_parked.rs:1"],
    );
    copy.save("is_parked", &Exercise::named("is_parked").solution());
    assert_has(
        &screen(),
        &["is_parked: passed (10 of 10)", "Next is shared_rect"],
    );
    watch.stdin.take().unwrap().write_all(b"q\n").unwrap();
    assert!(watch.wait().unwrap().success());
}

#[test]
#[ignore = "slow: it builds a student's copy"]
fn what_is_submitted_gets_the_marks_that_the_learner_was_shown() {
    let (copy, class) = (StudentCopy::take(), Class::new());
    fs::copy(class.assignment(), copy.root.join("assignment.toml")).unwrap();
    assert_has(&copy.run("course submit").1, &["nothing to hand in"]);

    // One of the two bugs is mended.
    copy.save(
        "is_parked",
        &Exercise::named("is_parked")
            .starter()
            .replace("top() + car.width", "top() + car.height"),
    );
    copy.save("shared_rect", &Exercise::named("shared_rect").solution());
    let shown = output(copy.cargo("course submit").arg(class.path("a.zip")));
    assert_has(
        &shown,
        &[
            "is_parked wrong answer 3 of 10",
            "23 of 30 marks",
            "Packed 2 answers",
        ],
    );
    assert_eq!(
        class.grade().row("a")[1..],
        ["23", "30", "3", "20", "is_parked: wrong answer"]
    );
}
