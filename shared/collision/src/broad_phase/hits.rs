//! Gathers hits with no `if` for the processor to guess at, and reports them in batches.

const BATCH: usize = 64;

pub struct Hits<Report> {
    pairs: [(u32, u32); BATCH],
    len: usize,
    tests: usize,
    report: Report,
}

impl<Report: FnMut(usize, usize)> Hits<Report> {
    pub fn new(report: Report) -> Self {
        Self {
            pairs: [(0, 0); BATCH],
            len: 0,
            tests: 0,
            report,
        }
    }

    /// `bits` has a 1 for each of the four boxes from `b` that `a` overlaps.
    #[inline(always)]
    pub fn add(&mut self, a: usize, b: usize, bits: u32) {
        // ANCHOR: add
        let mut len = self.len;
        for n in 0..4 {
            // Every pair is written down. A miss is written over by the next.
            self.pairs[len % BATCH] = (a as u32, b as u32 + n);
            len += ((bits >> n) & 1) as usize;
        }
        // ANCHOR_END: add
        (self.len, self.tests) = (len, self.tests + 4);
        if len > BATCH - 4 {
            self.finish();
        }
    }

    /// Reports what is left, and gives the number of tests so far.
    pub fn finish(&mut self) -> usize {
        for &(a, b) in &self.pairs[..self.len] {
            (self.report)(a as usize, b as usize);
        }
        self.len = 0;
        self.tests
    }
}
