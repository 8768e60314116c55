//! Every query against parry2d, on 100,000 seeded cases, of which half are on a small grid.
//!
//! parry counts touching as a hit, as far as its rounding lets it. Its searches also go astray on a few
//! cases. So wherever the answers differ, `referee.rs` measures the shapes, and ours must be the answer
//! that the geometry rules give. `-- --nocapture` prints the counts.

mod any_pair;
mod contacts;
mod hits;
mod referee;
mod yes_or_no;

use nearmiss_peers::{Maker, Piece, Twin};

use referee::gap;

const CASES: u32 = 100_000;
/// A gap that is smaller than this, either way, is a touch.
const TOUCH: f32 = 5e-5;

const PARRY_ERRS: &str = "parry is wrong";

type Make<T> = fn(&mut Maker) -> Twin<T>;

enum Outcome {
    /// Both say yes, or both say no.
    Same(bool),
    /// They differ, as the named rule says that they may.
    Differs(&'static str),
    Fault(String),
}

fn compare(name: &str, case: impl Fn(&mut Maker) -> Outcome) {
    let (mut counts, mut faults) = (std::collections::BTreeMap::new(), Vec::new());
    for on_grid in [true, false] {
        let mut maker = Maker::new(1, on_grid);
        for _ in 0..CASES / 2 {
            match case(&mut maker) {
                Outcome::Same(answer) => {
                    *counts.entry(if answer { "yes" } else { "no" }).or_insert(0) += 1
                }
                Outcome::Differs(rule) => *counts.entry(rule).or_insert(0) += 1,
                Outcome::Fault(fault) => faults.push(fault),
            }
        }
    }
    println!("{name}: {counts:?}");
    assert!(
        faults.is_empty(),
        "{name} has {} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(4)].join("\n")
    );
    assert!(
        counts.get(PARRY_ERRS).unwrap_or(&0) < &(CASES / 100),
        "suspect the referee"
    );
    assert!(
        counts["yes"] > CASES / 20 && counts["no"] > CASES / 20,
        "the cases are too one-sided"
    );
}

fn pairs<'a>(a: &'a [Piece], b: &'a [Piece]) -> impl Iterator<Item = (&'a Piece, &'a Piece)> {
    a.iter().flat_map(move |a| b.iter().map(move |b| (a, b)))
}
