use std::collections::VecDeque;

use super::chapter::AnyScene;
use super::{Event, Replay};
use crate::{Error, Input, Pitfall};

/// The scene is copied once in this many frames.
const CHECKPOINT_EVERY: u32 = 60;
/// With this many copies a run can always be rewound by a minute.
const CHECKPOINTS: usize = 61;

/// Everything that changes as a run goes on.
#[derive(Clone)]
pub(super) struct Moment {
    /// How many updates have run.
    pub frame: u32,
    pub scene: Box<dyn AnyScene>,
    pub input: Input,
    pub pitfall: Option<Pitfall>,
}

impl Moment {
    pub fn first(replay: &Replay) -> Result<Self, Error> {
        let mut moment = Self {
            frame: 0,
            scene: (replay.chapter.start)(&replay.setup)?,
            input: Input::default(),
            pitfall: None,
        };
        moment.apply(Event::Pitfall(replay.pitfall));
        Ok(moment)
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Press(key) => self.input.press(key),
            Event::Release(key) => self.input.release(key),
            Event::Move(x, y) => self.input.move_to(x, y),
            Event::Pitfall(pitfall) => {
                self.pitfall = pitfall;
                self.scene.set_pitfall(pitfall);
            }
        }
    }
}

/// A run and its past. It goes back by taking an earlier copy of the scene and running the same
/// events on it again.
pub(super) struct Timeline {
    pub now: Moment,
    events: Vec<(u32, Event)>,
    checkpoints: VecDeque<Moment>,
}

impl Timeline {
    pub fn new(first: Moment, events: Vec<(u32, Event)>) -> Self {
        Self {
            checkpoints: VecDeque::from([first.clone()]),
            now: first,
            events,
        }
    }

    pub fn step(&mut self) {
        let next = self.past().len();
        self.now.frame += 1;
        let frame = self.now.frame;
        for &(_, event) in self.events[next..].iter().take_while(|e| e.0 == frame) {
            self.now.apply(event);
        }
        self.now.scene.update(&self.now.input);
        self.now.input.end_frame();

        if frame.is_multiple_of(CHECKPOINT_EVERY) {
            if self.checkpoints.len() == CHECKPOINTS {
                self.checkpoints.pop_front();
            }
            self.checkpoints.push_back(self.now.clone());
        }
    }

    /// The earliest frame that can still be reached.
    pub fn oldest(&self) -> u32 {
        self.checkpoints[0].frame
    }

    pub fn seek(&mut self, frame: u32) {
        let frame = frame.max(self.oldest());
        if frame < self.now.frame {
            self.checkpoints.retain(|moment| moment.frame <= frame);
            self.now = self.checkpoints[self.checkpoints.len() - 1].clone();
        }
        while self.now.frame < frame {
            self.step();
        }
    }

    /// The events that have been applied.
    pub fn past(&self) -> &[(u32, Event)] {
        &self.events[..self.events.partition_point(|e| e.0 <= self.now.frame)]
    }

    /// Whether any event has yet to be applied.
    pub fn has_future(&self) -> bool {
        self.past().len() < self.events.len()
    }

    /// Adds an event before the next update. There must be none for any later one.
    pub fn push(&mut self, event: Event) {
        let next = self.now.frame + 1;
        match (self.events.last_mut(), event) {
            // An update sees only where the pointer ended up, so one move replaces another.
            (Some((frame, last @ Event::Move(..))), Event::Move(..)) if *frame == next => {
                *last = event;
            }
            _ => self.events.push((next, event)),
        }
    }

    /// Drops the events to come, except for a switch of pitfall that is already showing.
    pub fn forget_future(&mut self) {
        let now = self.now.frame;
        let showing = (now + 1, Event::Pitfall(self.now.pitfall));
        self.events.retain(|&e| e.0 <= now || e == showing);
    }

    /// Switches the pitfall at once, and for the rest of the run.
    pub fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        let (now, event) = (self.now.frame, Event::Pitfall(pitfall));
        self.events
            .retain(|e| e.0 <= now || !matches!(e.1, Event::Pitfall(_)));
        self.events.insert(self.past().len(), (now + 1, event));
        self.now.apply(event);
    }
}
