//! An exercise's checks, with its types turned into numbers so that one judge can run them all.

use crate::dice::Dice;
use crate::picture::Picture;
use crate::value::{Numbers, same};

pub type Function = Box<dyn Fn(&[f64]) -> Numbers + Send + Sync>;

/// From a case and an answer to what is wrong with that answer, if anything.
pub type Judge = fn(&[f64], &[f64]) -> Option<String>;

pub struct Exercise {
    /// The name of the function, and of its file.
    pub name: &'static str,
    /// The function's type, as Rust.
    pub signature: &'static str,
    /// The function's first line, as the learner would write it.
    pub declaration: String,
    pub arguments: &'static [&'static str],
    /// Whether it is worth marks, unless an assignment says otherwise. A warm-up is not.
    pub is_marked: bool,
    /// The functions and types of `nearmiss` that an answer may not use.
    pub forbidden: &'static [&'static str],
    /// A check with no cases of its own is made of random ones. It comes last.
    pub checks: Vec<Check>,
    pub random: fn(&mut Dice) -> Numbers,
    pub reference: Function,
    /// For a task with many right answers.
    pub judge: Option<Judge>,
    /// Known wrong answers, each with what to tell a learner whose answers match.
    pub mistakes: Vec<(&'static str, Function)>,
    /// A line for each argument.
    pub show_case: fn(&[f64]) -> Vec<String>,
    /// `None` if the numbers are not an answer at all.
    pub show_answer: fn(&[f64]) -> Option<String>,
    pub draw: fn(&[f64], &[f64]) -> Option<Picture>,
}

pub struct Check {
    pub name: &'static str,
    pub points: u32,
    /// Arguments, and the answer to them.
    pub cases: Vec<(Numbers, Numbers)>,
}

impl Exercise {
    pub fn points(&self) -> u32 {
        self.checks.iter().map(|check| check.points).sum()
    }

    /// Whether two answers to a case are the same, or else are judged the same.
    pub(crate) fn alike(&self, case: &[f64], a: &[f64], b: &[f64]) -> bool {
        self.judge
            .map_or_else(|| same(a, b), |judge| judge(case, a) == judge(case, b))
    }

    pub(crate) fn accepts(&self, case: &[f64], answer: &[f64], expected: &[f64]) -> bool {
        self.judge.map_or_else(
            || same(answer, expected),
            |judge| judge(case, answer).is_none(),
        )
    }
}

/// Declares an exercise's function and its checks. Each check becomes a `#[test]` of the learner's
/// file, and the same checks are what `cargo course` marks.
///
/// Beside it go `reference`, `random`, `draw` and `MISTAKES`. See any exercise's `checks.rs`.
#[macro_export]
macro_rules! checks {
    (
        fn $name:ident($($argument:ident: $type:ty),+) -> $answer:ty;
        marked: $is_marked:literal;
        $(forbidden: $($forbidden:ident),+;)?
        $(judge: $judge:ident;)?
        $(#[points($points:literal)] $check:ident { $($case:expr => $expected:expr,)* })+
    ) => {
        type Arguments = ($($type,)+);
        type Mistake = (&'static str, fn($($type),+) -> $answer);

        fn on_numbers(function: fn($($type),+) -> $answer) -> $crate::exercise::Function {
            use $crate::value::Value;
            Box::new(move |case| {
                let ($($argument,)+) = Arguments::from_numbers(case).expect("a whole case");
                function($($argument),+).to_numbers()
            })
        }

        pub fn exercise() -> $crate::exercise::Exercise {
            // A forbidden name that the library lacks is a slip of the pen, and fails here.
            $(#[allow(unused_imports)] use $crate::prelude::{$($forbidden as _),+};)?
            use $crate::exercise::{Check, Exercise};
            use $crate::value::Value;
            Exercise {
                name: stringify!($name),
                signature: stringify!(fn($($type),+) -> $answer),
                declaration: concat!("fn ", stringify!($name), "(", $(stringify!($argument), ": ", stringify!($type), ", ",)+ ") -> ", stringify!($answer)).replace(", ) ->", ") ->"),
                arguments: &[$(stringify!($argument)),+],
                is_marked: $is_marked,
                forbidden: &[$($(stringify!($forbidden)),+)?],
                checks: vec![
                    $(Check {
                        name: stringify!($check),
                        points: $points,
                        cases: vec![$((Arguments::to_numbers(&$case), <$answer>::to_numbers(&$expected))),*],
                    },)+
                ],
                random: |dice| Arguments::to_numbers(&random(dice)),
                reference: on_numbers(reference),
                judge: None$(.or(Some((|case, answer| {
                    let Some(answer) = Value::from_numbers(answer) else { return Some("that is no answer".to_owned()) };
                    $judge(Arguments::from_numbers(case).expect("a whole case"), answer)
                }) as $crate::exercise::Judge)))?,
                mistakes: MISTAKES.iter().map(|&(text, wrong)| (text, on_numbers(wrong))).collect(),
                show_case: |case| {
                    let ($($argument,)+) = Arguments::from_numbers(case).expect("a whole case");
                    vec![$(format!("{} = {}", stringify!($argument), $argument.show())),+]
                },
                show_answer: |answer| <$answer>::from_numbers(answer).map(|answer| answer.show()),
                draw: |case, answer| {
                    let mut picture = $crate::prelude::Picture::default();
                    draw(&mut picture, Arguments::from_numbers(case)?, <$answer>::from_numbers(answer)?);
                    Some(picture)
                },
            }
        }

        // `cargo course` is built from these same checks, and must not need the learner's file.
        #[allow(unexpected_cfgs)]
        #[path = ".."]
        mod check {
            #[cfg(not(nearmiss_course))]
            #[allow(unused)]
            mod $name;

            $(#[cfg(not(nearmiss_course))]
            #[test]
            fn $check() {
                let answer = super::on_numbers($name::$name);
                $crate::marking::assert_passes(&super::exercise(), stringify!($check), answer);
            })+
        }
    };
}
