//! When a player updates its scene, and when time stands still.

use std::time::Duration;

use super::{Player, Source};
use crate::Key;
use crate::shell::Event;

/// For how long the end of a game stays up, whatever the user presses.
const HOLD: Duration = Duration::from_secs(1);

impl Player {
    /// How many times to call [`Self::step`], now that `elapsed` more real time has passed.
    /// A shell that is short of time can do fewer.
    pub fn updates_due(&mut self, elapsed: Duration) -> u32 {
        let over_for = self.over_for.unwrap_or_default().saturating_add(elapsed);
        self.over_for = Some(if self.is_over() {
            over_for
        } else {
            Duration::ZERO
        });
        if !self.is_running() || self.is_seeking() {
            return 0;
        }
        let ahead = self.stops().filter(|&stop| stop > self.frame());
        let left = ahead.min().map_or(u32::MAX, |stop| stop - self.frame());
        self.clock.advance(elapsed).min(left)
    }

    /// How long a shell can sleep, or `None` if nothing will happen until the user acts.
    pub fn until_next_update(&self) -> Option<Duration> {
        if self.is_seeking() {
            return Some(Duration::ZERO);
        }
        self.is_running().then(|| self.clock.until_next())
    }

    /// Runs one update, paused or not.
    pub fn step(&mut self) {
        self.timeline.step();
        self.arrive();
    }

    pub(super) fn arrive(&mut self) {
        let frame = self.frame();
        self.paused |= self.stops().any(|stop| stop == frame);
        self.goal = self.goal.filter(|&goal| goal > frame);
        self.stop = self.stop.filter(|&stop| stop > frame);
        (self.waiting, self.furthest) = (false, self.furthest.max(frame));
        if self.source == Source::Rewound && frame == self.furthest {
            self.take_over();
        }
    }

    /// The frames to pause at. A replay that states its length stops on its last.
    fn stops(&self) -> impl Iterator<Item = u32> + use<> {
        let end = self.replay.frames.filter(|_| self.source == Source::Replay);
        [self.stop, end].into_iter().flatten()
    }

    /// Lets time run at the start and the end of a game, for a run that must last so many frames.
    pub fn never_wait(&mut self) {
        self.may_wait = false;
    }

    /// Pausing also stops a seek.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        self.goal = self.goal.filter(|_| !paused);
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn set_slow(&mut self, slow: bool) {
        self.clock.slow = slow;
    }

    pub fn is_slow(&self) -> bool {
        self.clock.slow
    }

    /// Whether the next update's input is earlier input, repeated.
    pub fn is_replaying(&self) -> bool {
        self.source != Source::Live && self.frame() < self.furthest
    }

    /// Whether all its input so far has come from the replay that it started with.
    pub fn is_from_a_replay(&self) -> bool {
        self.source == Source::Replay
    }

    /// Whether the passing of time would change anything. A still scene needs input for that.
    pub fn is_busy(&self) -> bool {
        let has_input = !self.held.is_empty() || !self.timeline.future().is_empty();
        let moves = has_input || self.is_replaying() || !self.timeline.now.scene.is_still();
        (self.is_running() && moves) || self.is_seeking() || self.is_holding_the_end()
    }

    pub fn is_running(&self) -> bool {
        !self.paused && self.awaited_key().is_none()
    }

    /// If time is standing still at the start or the end of a game, a key that would set it going.
    pub fn awaited_key(&self) -> Option<Key> {
        if !self.may_wait {
            return None;
        }
        let is_key = |e: &(u32, Event)| matches!(e.1, Event::Press(_) | Event::Release(_));
        let has_input =
            self.held.contains(&Key::Mouse) || self.timeline.future().iter().any(is_key);
        if self.is_over() && !has_input && !self.is_replaying() {
            return Some(Key::Space);
        }
        let first = self.chapter().start_keys.first();
        first.copied().filter(|_| self.waiting)
    }

    /// Someone who was pressing steadily should not start again before they have seen the end.
    pub(super) fn is_holding_the_end(&self) -> bool {
        let is_recent = self.over_for.is_some_and(|time| time < HOLD);
        self.may_wait && self.source == Source::Live && is_recent && self.is_over()
    }

    fn is_over(&self) -> bool {
        self.timeline.now.status().is_over
    }
}
