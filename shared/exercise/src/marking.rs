//! Runs an answer through an exercise's checks, and finds the simplest case that it gets wrong.

use crate::dice::{Dice, complexity, simpler};
use crate::exercise::{Check, Exercise, Function};
use crate::picture::Panels;
use crate::text;
use crate::value::{Numbers, same};

const RANDOM_CASES: usize = 1000;
/// Simplifying gives up after this many tries.
const SHRINK_TRIES: usize = 5000;

/// What happened in place of an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    /// A word or two, such as "panic".
    pub kind: &'static str,
    pub detail: String,
    /// Whether it is too costly to provoke again, as an endless loop is.
    pub is_costly: bool,
}

pub type Reply = Result<Numbers, Trouble>;

#[derive(Clone)]
pub struct Failure {
    pub case: Numbers,
    pub expected: Numbers,
    pub reply: Reply,
}

pub struct Marks {
    /// For each check in turn.
    pub passed: Vec<bool>,
    pub failure: Option<Failure>,
    pub mistake: Option<&'static str>,
}

struct Marker<'a> {
    exercise: &'a Exercise,
    answer: &'a mut dyn FnMut(&[f64]) -> Reply,
    /// Each known mistake that has given the same answers so far.
    suspects: Vec<&'a (&'static str, Function)>,
}

impl Marks {
    pub fn points(&self, exercise: &Exercise) -> u32 {
        let checks = exercise.checks.iter().zip(&self.passed);
        checks
            .filter(|(_, passed)| **passed)
            .map(|(check, _)| check.points)
            .sum()
    }
}

pub fn mark(exercise: &Exercise, seed: u64, answer: &mut dyn FnMut(&[f64]) -> Reply) -> Marks {
    mark_some(exercise, exercise.checks.iter().collect(), seed, answer)
}

fn mark_some(
    exercise: &Exercise,
    checks: Vec<&Check>,
    seed: u64,
    answer: &mut dyn FnMut(&[f64]) -> Reply,
) -> Marks {
    let suspects = exercise.mistakes.iter().collect();
    let mut marker = Marker {
        exercise,
        answer,
        suspects,
    };
    let failures: Vec<Option<Failure>> = (checks.iter())
        .map(|check| match &check.cases[..] {
            [] => marker.random(seed),
            cases => marker.named(cases),
        })
        .collect();
    let passed = failures.iter().map(Option::is_none).collect();
    // A crash matters more than a wrong answer. Of equals, the last is the simplified one.
    let failure = failures
        .into_iter()
        .flatten()
        .max_by_key(|failure| failure.reply.is_err());
    let mistake = failure
        .as_ref()
        .and(marker.suspects.first())
        .map(|(text, _)| *text);
    Marks {
        passed,
        failure,
        mistake,
    }
}

impl Marker<'_> {
    fn attempt(&mut self, case: &[f64], expected: &[f64]) -> Option<Failure> {
        let reply = (self.answer)(case);
        let is_right = reply.as_ref().is_ok_and(|answer| same(answer, expected));
        (!is_right).then(|| Failure {
            case: case.to_vec(),
            expected: expected.to_vec(),
            reply,
        })
    }

    /// Tries a case against the reference, and clears the mistakes that answer it differently.
    fn compare(&mut self, case: &[f64]) -> Option<Failure> {
        let expected = (self.exercise.reference)(case);
        let failure = self.attempt(case, &expected);
        let reply = failure
            .as_ref()
            .map_or(Ok(&expected), |failure| failure.reply.as_ref());
        self.suspects
            .retain(|(_, mistake)| reply.is_ok_and(|answer| same(answer, &mistake(case))));
        failure
    }

    fn named(&mut self, cases: &[(Numbers, Numbers)]) -> Option<Failure> {
        cases
            .iter()
            .find_map(|(case, expected)| self.attempt(case, expected))
    }

    fn random(&mut self, seed: u64) -> Option<Failure> {
        let mut dice = Dice::seeded(seed);
        let mut cases: Vec<(Numbers, Vec<i32>)> = (0..RANDOM_CASES)
            .map(|_| {
                (
                    (self.exercise.random)(&mut dice),
                    std::mem::take(&mut dice.rolls),
                )
            })
            .collect();
        cases.sort_by_key(|(_, rolls)| complexity(rolls));

        let mut first = None;
        for (case, rolls) in cases {
            if let Some(failure) = self.compare(&case) {
                first.get_or_insert((failure, rolls));
            }
            // After a failure, the only reason to go on is to be sure of naming the mistake.
            if first.is_some() && self.suspects.is_empty() {
                break;
            }
        }
        first.map(|(failure, rolls)| self.shrink(failure, rolls))
    }

    fn shrink(&mut self, mut failure: Failure, mut rolls: Vec<i32>) -> Failure {
        let is_costly = |failure: &Failure| {
            failure
                .reply
                .as_ref()
                .is_err_and(|trouble| trouble.is_costly)
        };
        let mut scripts = simpler(&rolls).into_iter();
        for _ in 0..SHRINK_TRIES {
            let Some(script) = scripts.next().filter(|_| !is_costly(&failure)) else {
                break;
            };
            let mut dice = Dice::scripted(script);
            let case = (self.exercise.random)(&mut dice);
            if complexity(&dice.rolls) < complexity(&rolls)
                && let Some(simpler_failure) = self.compare(&case)
            {
                (failure, rolls) = (simpler_failure, dice.rolls);
                scripts = simpler(&rolls).into_iter();
            }
        }
        failure
    }
}

impl Failure {
    /// The arguments, what was expected, and what came back.
    pub fn words(&self, exercise: &Exercise) -> String {
        let show =
            |answer: &[f64]| (exercise.show_answer)(answer).unwrap_or("no answer".to_owned());
        let outcome = match &self.reply {
            Ok(answer) => format!("returned {}", show(answer)),
            Err(trouble) => format!("but {}", trouble.detail),
        };
        let arguments = (exercise.show_case)(&self.case).join("\n");
        format!("{arguments}\nexpected {}\n{outcome}", show(&self.expected))
    }

    pub fn panels(&self, exercise: &Exercise) -> Panels {
        let draw = |answer: &Numbers| (exercise.draw)(&self.case, answer);
        Panels::new(
            draw(&self.expected).unwrap_or_default(),
            self.reply.as_ref().ok().and_then(draw),
        )
    }
}

/// One check, as an ordinary test.
#[track_caller]
pub fn assert_passes(exercise: &Exercise, check: &str, answer: Function) {
    let checks = exercise.checks.iter().filter(|c| c.name == check).collect();
    if let Some(failure) = mark_some(exercise, checks, 0, &mut |case| Ok(answer(case))).failure {
        panic!(
            "\n{}\n{}\n",
            text::draw(&failure.panels(exercise)),
            failure.words(exercise)
        );
    }
}
