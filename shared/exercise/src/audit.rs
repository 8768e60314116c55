//! Checks on an exercise's checks: no wrong answer may pass.

use crate::exercise::Exercise;
use crate::marking::mark;

/// A teacher's seed can be any number, so several are tried.
const SEEDS: u64 = 5;

/// What is wrong with the exercise, if anything.
pub fn faults(exercise: &Exercise) -> Vec<String> {
    let mut faults = Vec::new();
    if !exercise
        .checks
        .last()
        .is_some_and(|check| check.cases.is_empty())
    {
        faults.push("the last check must be `random_cases {}`".to_owned());
    }
    if exercise.mistakes.is_empty() {
        faults.push("it has no known mistakes".to_owned());
    }
    for check in &exercise.checks {
        if !check
            .cases
            .iter()
            .all(|(case, right)| exercise.accepts(case, right, right))
        {
            faults.push(format!(
                "the judge refuses an expected answer in {}",
                check.name
            ));
        }
    }
    for (text, mistake) in &exercise.mistakes {
        for seed in 0..SEEDS {
            let marks = mark::<()>(exercise, seed, &mut |case| Ok(mistake(case)));
            if marks.passed.last() == Some(&true) {
                faults.push(format!("this mistake passes the random cases: {text}"));
            } else if marks.points(exercise) == exercise.points() {
                faults.push(format!("this mistake loses no marks: {text}"));
            } else if marks.mistake != Some(text) {
                faults.push(format!("this mistake is taken for another: {text}"));
            }
        }
    }
    for (_, constant) in exercise.checks.iter().flat_map(|check| &check.cases) {
        if mark::<()>(exercise, 0, &mut |_| Ok(constant.clone())).points(exercise) > 0 {
            let answer = (exercise.show_answer)(constant).unwrap_or_default();
            faults.push(format!("always answering {answer} earns marks"));
        }
    }
    let reference = mark::<()>(exercise, 0, &mut |case| Ok((exercise.reference)(case)));
    if exercise.judge.is_some() && reference.passed.last() == Some(&false) {
        faults.push("the judge refuses the reference's answer to a random case".to_owned());
    }
    if exercise.is_marked && reference.failure.is_none() {
        faults.push(
            "a copy of the reference earns full marks; add a named case that is beyond it"
                .to_owned(),
        );
    }
    faults.sort();
    faults.dedup();
    faults
}
