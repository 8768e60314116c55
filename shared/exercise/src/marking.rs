//! Runs an answer through an exercise's checks, and finds the simplest case that it gets wrong.

use crate::dice::{Dice, complexity, simpler};
use crate::exercise::{Check, Exercise, Function};
use crate::picture::Panels;
use crate::text;
use crate::value::Numbers;

const RANDOM_CASES: usize = 1000;
/// A list of hundreds of boxes is shown only this far, in characters.
const LONGEST_LINE: usize = 600;
/// Simplifying gives up after this many tries.
const SHRINK_TRIES: usize = 5000;

/// What happened in place of an answer.
pub struct Trouble<Kind> {
    pub kind: Kind,
    pub detail: String,
    /// Whether it is too costly to provoke again, as an endless loop is.
    pub is_costly: bool,
}

pub type Reply<Kind> = Result<Numbers, Trouble<Kind>>;

pub struct Failure<Kind> {
    pub case: Numbers,
    pub expected: Numbers,
    pub reply: Reply<Kind>,
}

pub struct Marks<Kind> {
    /// For each check in turn.
    pub passed: Vec<bool>,
    pub failure: Option<Failure<Kind>>,
    pub mistake: Option<&'static str>,
}

struct Marker<'a, Kind> {
    exercise: &'a Exercise,
    answer: &'a mut dyn FnMut(&[f64]) -> Reply<Kind>,
    /// Each known mistake that has given the same answers so far.
    suspects: Vec<&'a (&'static str, Function)>,
}

impl<Kind> Marks<Kind> {
    pub fn points(&self, exercise: &Exercise) -> u32 {
        let checks = exercise.checks.iter().zip(&self.passed);
        checks
            .filter(|(_, passed)| **passed)
            .map(|(check, _)| check.points)
            .sum()
    }
}

pub fn mark<Kind>(
    exercise: &Exercise,
    seed: u64,
    answer: &mut dyn FnMut(&[f64]) -> Reply<Kind>,
) -> Marks<Kind> {
    mark_some(exercise, exercise.checks.iter().collect(), seed, answer)
}

fn mark_some<Kind>(
    exercise: &Exercise,
    checks: Vec<&Check>,
    seed: u64,
    answer: &mut dyn FnMut(&[f64]) -> Reply<Kind>,
) -> Marks<Kind> {
    let suspects = exercise.mistakes.iter().collect();
    let mut marker = Marker {
        exercise,
        answer,
        suspects,
    };
    let failures: Vec<Option<Failure<Kind>>> = (checks.iter())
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

impl<Kind> Marker<'_, Kind> {
    fn attempt(&mut self, case: &[f64], expected: &[f64]) -> Option<Failure<Kind>> {
        let reply = (self.answer)(case);
        let is_right = reply
            .as_ref()
            .is_ok_and(|answer| self.exercise.accepts(case, answer, expected));
        (!is_right).then(|| Failure {
            case: case.to_vec(),
            expected: expected.to_vec(),
            reply,
        })
    }

    /// Tries a case against the reference, and clears the mistakes that answer it differently.
    fn compare(&mut self, case: &[f64]) -> Option<Failure<Kind>> {
        let expected = (self.exercise.reference)(case);
        let failure = self.attempt(case, &expected);
        let reply = failure
            .as_ref()
            .map_or(Ok(&expected), |failure| failure.reply.as_ref());
        self.suspects.retain(|(_, mistake)| {
            reply.is_ok_and(|answer| self.exercise.alike(case, answer, &mistake(case)))
        });
        failure
    }

    fn named(&mut self, cases: &[(Numbers, Numbers)]) -> Option<Failure<Kind>> {
        cases
            .iter()
            .find_map(|(case, expected)| self.attempt(case, expected))
    }

    fn random(&mut self, seed: u64) -> Option<Failure<Kind>> {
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

    fn shrink(&mut self, mut failure: Failure<Kind>, mut rolls: Vec<i32>) -> Failure<Kind> {
        let mut scripts = simpler(&rolls).into_iter();
        for _ in 0..SHRINK_TRIES {
            let Some(script) = scripts.next().filter(|_| !failure.is_costly()) else {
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

impl<Kind> Failure<Kind> {
    pub fn is_costly(&self) -> bool {
        self.reply.as_ref().is_err_and(|trouble| trouble.is_costly)
    }

    /// The arguments, what was expected, and what came back.
    pub fn words(&self, exercise: &Exercise) -> String {
        let show =
            |answer: &[f64]| (exercise.show_answer)(answer).unwrap_or("no answer".to_owned());
        let outcome = match &self.reply {
            Ok(answer) => format!("returned {}", show(answer)),
            Err(trouble) => format!("but {}", trouble.detail),
        };
        let arguments = (exercise.show_case)(&self.case).join("\n");
        let words = match exercise.judge {
            None => format!("{arguments}\nexpected {}\n{outcome}", show(&self.expected)),
            Some(judge) => {
                let objection = self
                    .reply
                    .as_ref()
                    .ok()
                    .and_then(|answer| judge(&self.case, answer));
                let objection = objection.map_or(String::new(), |text| format!("\nbut {text}"));
                format!(
                    "{arguments}\none right answer is {}\n{outcome}{objection}",
                    show(&self.expected)
                )
            }
        };
        let cut = |line: &str| match line.char_indices().nth(LONGEST_LINE) {
            Some((end, _)) => format!("{} ...", &line[..end]),
            None => line.to_owned(),
        };
        words.lines().map(cut).collect::<Vec<_>>().join("\n")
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
    if let Some(failure) =
        mark_some::<()>(exercise, checks, 0, &mut |case| Ok(answer(case))).failure
    {
        panic!(
            "\n{}\n{}\n",
            text::draw(&failure.panels(exercise)),
            failure.words(exercise)
        );
    }
}
