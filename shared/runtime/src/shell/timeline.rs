use std::collections::VecDeque;

use super::{AnyScene, Event, Replay};
use crate::page::Page;
use crate::view::Status;
use crate::{Error, Framebuffer, Input, Pitfall, palette};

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
        moment.apply(&Event::Pitfall(replay.pitfall))?;
        // A bad value is refused now, and not when its frame comes.
        let mut trial = moment.clone();
        let mut values = (replay.events.iter()).filter(|e| matches!(e.1, Event::Set(_)));
        values.try_for_each(|(_, event)| trial.apply(event))?;
        Ok(moment)
    }

    fn apply(&mut self, event: &Event) -> Result<(), Error> {
        match *event {
            Event::Press(key) => self.input.press(key),
            Event::Release(key) => self.input.release(key),
            Event::Move(x, y) => self.input.move_to(x, y),
            Event::Pitfall(pitfall) => {
                self.pitfall = pitfall;
                self.scene.set_pitfall(pitfall);
            }
            Event::Set(ref given) => {
                if let Some(views) = self.scene.views_mut() {
                    views.set(&given.alone())?;
                }
            }
        }
        Ok(())
    }

    pub fn status(&self) -> Status {
        self.scene.status()
    }

    pub fn draw_for(&self, frame: &mut Framebuffer, page: &mut Page, overlay: bool) {
        frame.fill(palette::BLACK);
        match self.scene.views() {
            Some(views) => views.draw_for(frame, page, overlay),
            None => self.scene.draw(frame, overlay),
        }
    }
}

/// A run and its past. It goes back by taking an earlier copy of the scene and running the same
/// events on it again.
#[derive(Clone)]
pub(super) struct Timeline {
    pub now: Moment,
    /// Each has been tried on the scene, and none was refused.
    events: Vec<(u32, Event)>,
    /// Events of the next frame that are showing already.
    early: Vec<Event>,
    checkpoints: VecDeque<Moment>,
}

impl Timeline {
    pub fn new(first: Moment, events: Vec<(u32, Event)>) -> Self {
        Self {
            checkpoints: VecDeque::from([first.clone()]),
            now: first,
            events,
            early: Vec::new(),
        }
    }

    pub fn step(&mut self) {
        let next = self.up_to(self.now.frame).len();
        self.now.frame += 1;
        let frame = self.now.frame;
        for (_, event) in self.events[next..].iter().take_while(|e| e.0 == frame) {
            let _ = self.now.apply(event);
        }
        self.now.scene.update(&self.now.input);
        self.now.input.end_frame();
        self.early.clear();

        let is_new = self.checkpoints.iter().all(|kept| kept.frame < frame);
        if is_new && frame.is_multiple_of(CHECKPOINT_EVERY) {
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

    /// Goes as near to `frame` as it can with no update, and without passing it.
    pub fn jump_before(&mut self, frame: u32) {
        let later = self.checkpoints.partition_point(|kept| kept.frame <= frame);
        let nearest = &self.checkpoints[later.max(1) - 1];
        if !(nearest.frame..=frame).contains(&self.now.frame) {
            self.now = nearest.clone();
            self.early.clear();
        }
    }

    /// The events of the frames up to and including `frame`.
    pub fn up_to(&self, frame: u32) -> &[(u32, Event)] {
        &self.events[..self.events.partition_point(|e| e.0 <= frame)]
    }

    /// The events that have yet to be applied.
    pub fn future(&self) -> &[(u32, Event)] {
        &self.events[self.up_to(self.now.frame).len()..]
    }

    /// Adds an event before the next update. There must be none for any later one.
    pub fn push(&mut self, event: Event) {
        let next = self.now.frame + 1;
        match (self.events.last_mut(), &event) {
            // An update sees only where the pointer ended up, so one move replaces another.
            (Some((frame, last @ Event::Move(..))), Event::Move(..)) if *frame == next => {
                *last = event;
            }
            _ => self.events.push((next, event)),
        }
    }

    /// Drops the events to come, except for those that are showing already.
    pub fn forget_future(&mut self) {
        let (now, early) = (self.now.frame, &self.early);
        (self.events).retain(|e| e.0 <= now || (e.0 == now + 1 && early.contains(&e.1)));
        self.checkpoints.retain(|kept| kept.frame <= now);
    }

    /// Switches the pitfall or sets a control: at once, and for the rest of the run.
    pub fn change(&mut self, event: Event) -> Result<(), Error> {
        self.now.apply(&event)?;
        self.change_after(self.now.frame, event.clone());
        self.early.retain(|earlier| !event.replaces(earlier));
        self.early.push(event);
        Ok(())
    }

    /// Goes back, so that the frames after `frame` can be run again with this change.
    pub fn rewrite(&mut self, frame: u32, event: Event) -> Result<(), Error> {
        self.now.apply(&event)?;
        self.change_after(frame, event);
        self.now = self.checkpoints[self.checkpoints.len() - 1].clone();
        self.early.clear();
        Ok(())
    }

    fn change_after(&mut self, frame: u32, event: Event) {
        (self.events).retain(|e| e.0 <= frame || !event.replaces(&e.1));
        (self.events).insert(self.up_to(frame).len(), (frame + 1, event));
        self.checkpoints.retain(|kept| kept.frame <= frame);
    }
}
