//! An exercise that one call would answer forbids that call, and nothing that only looks like it.

use nearmiss_tests::course::Exercise;

use crate::class::{Class, solution};

const START: &str = "pub fn closest_shave(ship: Circle, ship_motion: Vec2, rock: Circle, rock_motion: Vec2) -> f32 {
    let path = Capsule::new(ship.center(), ship.center() + ship_motion - rock_motion, ship.radius());";
const OWN: &str = "pub fn distance(path: nearmiss::Capsule, rock: nearmiss::Circle) -> f32 {
    (path.spine().closest_point(rock.center()).distance(rock.center()) - path.radius() - rock.radius()).max(0.0)
}";

/// What is reported of each student's `closest_shave`, which is `top`, and then a function that ends in `call`.
fn verdicts(answers: &[(&str, &str)]) -> Vec<String> {
    let class = Class::set("closest_shave");
    for (student, (top, call)) in answers.iter().enumerate() {
        let source =
            format!("use nearmiss::{{Capsule, Circle, Vec2}};\n{top}\n{START}\n{call}\n}}");
        class.put(&format!("s{student}/closest_shave.rs"), source);
    }
    let grades = class.grade();
    let verdict = |student| grades.row(&format!("s{student}"))[3..].join(" ");
    (0..answers.len()).map(verdict).collect()
}

#[test]
fn the_librarys_function_earns_nothing_however_it_is_reached() {
    let answers = [
        ("", "nearmiss::distance(&path.into(), &rock.into())"),
        ("use nearmiss::*;", "distance(&path.into(), &rock.into())"),
        (
            "use nearmiss::distance as gap;",
            "gap(&path.into(), &rock.into())",
        ),
        (
            "extern crate nearmiss as n;",
            "(n::distance)(&path.into(), &rock.into())",
        ),
        ("use super::*;", "distance(&path.into(), &rock.into())"),
        (
            "",
            "nearmiss_exercise::prelude::distance(&path.into(), &rock.into())",
        ),
        (
            "",
            "nearmiss::closest_points(&path.into(), &rock.into()).map_or(0.0, |(a, b)| a.distance(b))",
        ),
    ];
    assert_eq!(verdicts(&answers), ["0 closest_shave: forbidden call"; 7]);
}

#[test]
fn a_students_own_function_of_that_name_earns_full_marks() {
    let beside_a_glob = format!("use nearmiss::*;\n{OWN}");
    let in_two_globs = format!("use nearmiss::*;\nuse mine::*;\nmod mine {{ {OWN} }}");
    let answers = [
        (OWN, "distance(path, rock) // not nearmiss::distance"),
        (
            &beside_a_glob,
            "let contact = distance(path, rock); contact",
        ),
        (&in_two_globs, "distance(path, rock)"),
    ];
    assert_eq!(verdicts(&answers), ["100 "; 3]);
}

#[test]
fn an_answer_that_would_not_compile_anyway_is_a_compile_error() {
    assert_eq!(
        verdicts(&[(OWN, "distance(path)")]),
        ["0 closest_shave: compile error"]
    );
}

#[test]
fn a_forbidden_type_is_named_with_its_line() {
    let class = Class::set("map_pixel");
    let source = solution("map_pixel") + "\nfn unused(_: nearmiss::TileMap) {}\n";
    let line = source.lines().count();
    class.put("a/map_pixel.rs", source);
    let report = class.grade().text("report.html");
    assert!(
        report.contains("may not use `nearmiss::TileMap`"),
        "{report}"
    );
    assert!(
        report.contains(&format!("map_pixel.rs:{line}:")),
        "{report}"
    );
}

#[test]
fn a_starter_whose_task_was_worded_otherwise_is_still_not_started() {
    let class = Class::set("map_pixel");
    let starter = Exercise::named("map_pixel").starter();
    let lines = starter.lines().filter(|line| !line.contains("may not"));
    class.put("a/map_pixel.rs", lines.collect::<Vec<_>>().join("\n"));
    assert_eq!(class.grade().row("a")[4], "map_pixel: not started");
}
