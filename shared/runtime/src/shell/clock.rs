use std::time::Duration;

/// A sixtieth of a second.
const STEP: Duration = Duration::from_nanos(16_666_667);
/// After a stall, time beyond this many updates is dropped. Catching up on all of it would make the
/// next frame late too, and the one after later still.
const MOST_AT_ONCE: u32 = 5;
/// Slow motion is this many times slower.
const SLOWDOWN: u32 = 4;

/// Turns real time, in whatever pieces it comes, into updates at 60 a second.
#[derive(Debug)]
pub(super) struct Clock {
    pub slow: bool,
    owed: Duration,
}

impl Clock {
    pub fn new() -> Self {
        // Half a step in hand keeps a 60 Hz display's jitter from giving no update and then two.
        Self {
            slow: false,
            owed: STEP / 2,
        }
    }

    /// How many updates to run, now that `elapsed` more time has passed.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        self.owed += (elapsed / self.slowdown()).min(STEP * MOST_AT_ONCE);
        let due = (self.owed.as_nanos() as u64 / STEP.as_nanos() as u64) as u32;
        self.owed -= STEP * due;
        due
    }

    pub fn until_next(&self) -> Duration {
        (STEP - self.owed) * self.slowdown()
    }

    fn slowdown(&self) -> u32 {
        if self.slow { SLOWDOWN } else { 1 }
    }
}
