//! Times two libraries on the same cases. They take turns, so that both meet the same noise.

use std::hint::black_box;
use std::time::Instant;

use crate::Maker;

/// Too many for the processor to learn their branches, and few enough for its cache.
const CASES: usize = 4000;

/// The median nanoseconds of each, over so many `rounds`. `make` gives one case as each library takes it.
pub fn race<Ours, Theirs, X, Y>(
    rounds: u32,
    make: impl Fn(&mut Maker) -> (Ours, Theirs),
    ours: impl Fn(&Ours) -> X,
    theirs: impl Fn(&Theirs) -> Y,
) -> [f64; 2] {
    let mut maker = Maker::new(1, false);
    let (our_cases, their_cases): (Vec<_>, Vec<_>) = (0..CASES).map(|_| make(&mut maker)).unzip();
    let times = (0..rounds).map(|_| (time(&our_cases, &ours), time(&their_cases, &theirs)));
    <[Vec<f64>; 2]>::from(times.collect::<(_, _)>()).map(median)
}

/// The mean nanoseconds for a case.
#[inline(never)]
pub fn time<Case, Answer>(cases: &[Case], mut query: impl FnMut(&Case) -> Answer) -> f64 {
    let start = Instant::now();
    for case in cases {
        black_box(&query(black_box(case)));
    }
    start.elapsed().as_secs_f64() * 1e9 / cases.len() as f64
}

/// The middle one of some times. The first is left out, as it only warmed up.
pub fn median(mut times: Vec<f64>) -> f64 {
    times[1..].sort_by(f64::total_cmp);
    times[times.len().div_ceil(2)]
}

/// A row of a CSV table: the name, both figures, and their ratio.
pub fn print_row(name: &str, [ours, theirs]: [f64; 2]) {
    println!("{name},{ours:.1},{theirs:.1},{:.2}", ours / theirs);
}
