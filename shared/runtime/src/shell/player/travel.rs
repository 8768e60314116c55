//! Going to other frames of a run. An update may be slow, so a seek is made one update at a time,
//! and a shell answers the user in between.

use std::ops::RangeInclusive;

use super::{Player, Source};
use crate::Error;
use crate::shell::Event;
use crate::shell::ghost::Ghost;

/// A moment is shown by playing this many frames that lead up to it.
const LEAD_IN: u32 = 120;
/// Of the user's own play, this many frames are run again, up to a second after the last key.
const RERUN: u32 = 240;
const AFTER_LAST_KEY: u32 = 60;

impl Player {
    /// The frames that a seek can go to.
    pub fn reach(&self) -> RangeInclusive<u32> {
        self.timeline.oldest()..=self.furthest
    }

    /// Pauses, and sets off for `frame`, or as near to it as [`Self::reach`] allows.
    pub fn seek(&mut self, frame: u32) {
        let frame = frame.clamp(self.timeline.oldest(), self.furthest);
        (self.paused, self.goal, self.stop) = (true, None, None);
        if frame == self.frame() {
            return;
        }
        if self.source == Source::Live {
            self.source = Source::Rewound;
        }
        self.timeline.jump_before(frame);
        self.goal = Some(frame);
        self.arrive();
    }

    /// Runs one update of a seek, and says whether there was one to run.
    pub fn keep_seeking(&mut self) -> bool {
        let was_seeking = self.is_seeking();
        if was_seeking {
            self.step();
        }
        was_seeking
    }

    pub fn is_seeking(&self) -> bool {
        self.goal.is_some()
    }

    /// The frame that it is at, or is seeking.
    pub fn destination(&self) -> u32 {
        self.goal.unwrap_or(self.frame())
    }

    /// Plays the frames that lead up to `moment`, and pauses there.
    pub fn lead_up_to(&mut self, moment: u32) {
        self.play_between(moment.saturating_sub(LEAD_IN), moment);
    }

    fn play_between(&mut self, from: u32, to: u32) {
        self.seek(from);
        (self.paused, self.stop) = (false, Some(to));
    }

    /// The frame that it will pause at, or else its destination.
    pub fn moment(&self) -> u32 {
        self.stop.unwrap_or(self.destination())
    }

    /// Makes a change, and runs the same input again with the old run as a ghost. In the middle of
    /// a move, or with nobody to watch, it only makes the change.
    pub fn compare(&mut self, event: Event) -> Result<(), Error> {
        let (oldest, now) = (self.timeline.oldest(), self.moment());
        let mut keys = self.timeline.up_to(now).iter().rev();
        let last_key = keys.find(|e| matches!(e.1, Event::Press(_) | Event::Release(_)));
        let (from, to) = match (self.source, last_key) {
            (Source::Replay, _) | (_, None) => (oldest, now),
            (_, Some(&(frame, _))) => {
                let to = now.min(frame + AFTER_LAST_KEY);
                (to.saturating_sub(RERUN).max(oldest), to)
            }
        };
        let is_empty = to <= from + 1 || self.timeline.now.status().actors.is_empty();
        if is_empty || !self.held.is_empty() {
            self.ghost = None;
            return self.change(event);
        }
        let before = self.timeline.clone();
        self.timeline.rewrite(from, event)?;
        self.ghost = Some(Ghost::new(before));
        if self.source == Source::Replay {
            self.lead_up_to(to);
        } else {
            self.source = Source::Rewound;
            self.play_between(from.max(to.saturating_sub(RERUN)), to);
        }
        Ok(())
    }
}
