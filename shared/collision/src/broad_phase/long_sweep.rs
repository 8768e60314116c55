//! Sweeps wide boxes across a crowd of narrow ones, such as planks across poles.
//!
//! Such a sweep seldom ends, so the processor guesses well and it needs no batch. And as it can start a
//! little to the left, the narrow boxes need not sweep at all.

use super::lineup::{Lineup, STRIDE};

/// A sweep past this many boxes is long.
const LONG: usize = 16;

/// Whether the middle box of `wide` has a long sweep across `narrow`, and is wider than all of them.
pub fn suits(wide: &Lineup, narrow: &Lineup) -> bool {
    let (left, right) = (wide.lefts[wide.len / 2], wide.rights[wide.len / 2]);
    let before = |x: f32| narrow.least_lefts[..narrow.len].partition_point(|&left| left < x);
    let mut edges = narrow.lefts[..narrow.len].iter().zip(narrow.rights);
    before(left) + LONG <= before(right) && edges.all(|(from, to)| to - from < right - left)
}

/// Finds every pair of a `wide` box and a `narrow` one, and gives the number of tests. `report` gets their
/// indices, which are listed beside each.
#[inline(always)]
pub fn run(
    (wide, wides): (&Lineup, &[u32]),
    (narrow, narrows): (&Lineup, &[u32]),
    mut report: impl FnMut(usize, usize),
) -> usize {
    let (mut from, mut tests) = (0, 0);
    for (a, &index) in wides.iter().enumerate() {
        while from < narrow.len && narrow.rights[from] <= wide.least_lefts[a] {
            from += 1;
        }
        let (one, mut b, mut goes_on) = (wide.part(a, 1), from, true);
        while goes_on {
            let (start, mut bits) = (b, 0_u64);
            while goes_on && b - start < 64 {
                let found;
                (found, goes_on) = test_stride(&one, &narrow.part(b, STRIDE + 1));
                bits |= found << (b - start);
                b += STRIDE;
            }
            let narrows = &narrows[start..];
            while bits != 0 {
                report(
                    index as usize,
                    narrows[bits.trailing_zeros() as usize] as usize,
                );
                bits &= bits - 1;
            }
        }
        tests += b - from;
    }
    tests
}

/// As [`Lineup::test_four`], for the only box of `one` against a whole stride.
#[inline(always)]
fn test_stride(one: &Lineup, others: &Lineup) -> (u64, bool) {
    let (mut found, mut goes_on) = (0, true);
    for four in 0..STRIDE / 4 {
        let bits;
        (bits, goes_on) = one.test_four(0, others, 4 * four);
        found |= u64::from(bits) << (4 * four);
    }
    (found, goes_on)
}
