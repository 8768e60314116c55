use std::ops::Range;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng as _, SeedableRng};

/// Random numbers that are the same, for the same seed, on every platform.
///
/// Saved replays depend on the exact sequence, so it must never change.
#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    /// The sequence that belongs to `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A whole number from `range.start` up to, but not including, `range.end`.
    /// An empty range gives its start.
    pub fn range(&mut self, range: Range<i32>) -> i32 {
        let count = (i64::from(range.end) - i64::from(range.start)).max(1) as u64;
        let offset = self.0.next_u64() % count;
        range.start.wrapping_add(offset as i32)
    }
}
