//! Runs a scene for any shell. This file takes the user's input, `time.rs` says when to update,
//! and `travel.rs` goes to other frames.

mod time;
mod travel;

use std::time::Duration;

use nearmiss::Vec2;

use super::clock::Clock;
use super::ghost::Ghost;
use super::replay::MAX_COORDINATE;
use super::timeline::{Moment, Timeline};
use super::{Chapter, Event, Replay};
use crate::{Caption, Error, Framebuffer, Key, Pitfall, palette};

/// Where the next update's input comes from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// The user.
    Live,
    /// The replay that the run started from.
    Replay,
    /// What the user did before going back in time.
    Rewound,
}

/// Runs a scene for any shell, with pause, step, rewind and recording.
///
/// While it repeats earlier input, from a replay or after a rewind, a press by the user takes over
/// and the rest of that input is dropped.
pub struct Player {
    /// Whether the hitboxes are drawn.
    pub overlay: bool,
    pub(super) replay: Replay,
    first: Moment,
    pub(super) timeline: Timeline,
    /// The run as it was before a change that the user is comparing.
    pub(super) ghost: Option<Ghost>,
    /// The last frame that this run has reached, or that its replay will.
    furthest: u32,
    source: Source,
    clock: Clock,
    paused: bool,
    /// The frame that a seek is on its way to, and the frame to pause at.
    goal: Option<u32>,
    stop: Option<u32>,
    /// Whether play is held up until one of the scene's start keys is pressed.
    waiting: bool,
    /// Whether time may stand still at the start and the end of a game.
    may_wait: bool,
    /// For how long the game has been over. It is `None` where no clock is running.
    over_for: Option<Duration>,
    /// The user's last choice of pitfall, which outlasts a restart.
    chosen_pitfall: Option<Option<Pitfall>>,
    /// What the user's hands are really doing, whatever the scene has been told.
    held: Vec<Key>,
    pointer: Option<Event>,
}

impl Player {
    pub fn new(replay: Replay) -> Result<Self, Error> {
        let first = Moment::first(&replay)?;
        let mut player = Self {
            overlay: false,
            timeline: Timeline::new(first.clone(), Vec::new()),
            replay,
            first,
            ghost: None,
            furthest: 0,
            source: Source::Live,
            clock: Clock::new(),
            paused: false,
            goal: None,
            stop: None,
            waiting: false,
            may_wait: true,
            over_for: None,
            chosen_pitfall: None,
            held: Vec::new(),
            pointer: None,
        };
        player.restart();
        Ok(player)
    }

    /// Goes back to before the first update, and forgets all input but the replay's.
    pub fn restart(&mut self) {
        self.timeline = Timeline::new(self.first.clone(), self.replay.events.clone());
        self.furthest = self.replay.length().unwrap_or(0);
        (self.source, self.paused, self.ghost) = (Source::Replay, false, None);
        (self.goal, self.stop) = (None, None);
        self.waiting = self.furthest == 0 && !self.chapter().start_keys.is_empty();
        if self.furthest == 0 {
            self.take_over();
        }
        if let Some(pitfall) = self.chosen_pitfall {
            self.send(Event::Pitfall(pitfall));
        }
    }

    /// Takes an event from the user.
    pub fn send(&mut self, mut event: Event) {
        match event {
            Event::Pitfall(_) | Event::Set(_) => return drop(self.change(event)),
            Event::Press(Key::Space | Key::Mouse) if self.is_holding_the_end() => return,
            Event::Press(key) => {
                if self.source != Source::Live {
                    self.take_over();
                }
                (self.ghost, self.goal, self.stop) = (None, None, None);
                self.waiting &= !self.chapter().start_keys.contains(&key);
                self.held.retain(|&held| held != key);
                self.held.push(key);
            }
            Event::Release(key) if !self.held.contains(&key) => return,
            Event::Release(key) => self.held.retain(|&held| held != key),
            Event::Move(x, y) => {
                let [x, y] = [x, y].map(|n| n.clamp(-MAX_COORDINATE, MAX_COORDINATE));
                event = Event::Move(x, y);
                self.pointer = Some(event.clone());
                self.point_while_paused(Vec2::new(x as f32, y as f32));
            }
        }
        if self.source == Source::Live {
            self.timeline.push(event);
        }
    }

    /// Presses or releases a key, for a page. There, a press also sets time going.
    pub fn work(&mut self, key: Key, is_down: bool) {
        if is_down {
            self.send(Event::Press(key));
            self.set_paused(false);
        } else {
            self.send(Event::Release(key));
        }
    }

    /// Switches the pitfall or sets a control, at once. Earlier input goes on being repeated.
    pub fn change(&mut self, event: Event) -> Result<(), Error> {
        if let Event::Pitfall(pitfall) = event {
            self.chosen_pitfall = Some(pitfall);
        }
        self.timeline.change(event)
    }

    /// With no update to see the pointer, whatever follows it is told directly.
    fn point_while_paused(&mut self, pointer: Vec2) {
        let views = self.timeline.now.scene.views().filter(|_| self.paused);
        if let Some((setting, value)) = views.and_then(|views| views.pointed_at(pointer)) {
            self.send(Event::set(setting, &value, setting.name));
        }
    }

    /// Lets go of every key. A shell that loses the focus will not hear of their release.
    pub fn release_all(&mut self) {
        for key in self.held.clone() {
            self.send(Event::Release(key));
        }
    }

    /// Hands the scene to the user, and tells it what their hands are doing.
    fn take_over(&mut self) {
        (self.source, self.furthest) = (Source::Live, self.frame());
        self.timeline.forget_future();
        let seen: Vec<Key> = self.timeline.now.input.held_keys().collect();
        for &key in seen.iter().filter(|key| !self.held.contains(key)) {
            self.timeline.push(Event::Release(key));
        }
        if let Some(pointer) = self.pointer.clone() {
            self.timeline.push(pointer);
        }
        for &key in self.held.iter().filter(|key| !seen.contains(key)) {
            self.timeline.push(Event::Press(key));
        }
    }

    pub fn chapter(&self) -> Chapter {
        self.replay.chapter
    }

    /// How many updates have run.
    pub fn frame(&self) -> u32 {
        self.timeline.now.frame
    }

    pub fn pitfall(&self) -> Option<Pitfall> {
        self.timeline.now.pitfall
    }

    /// The pitfalls that act on what is showing.
    pub fn offered_pitfalls(&self) -> Vec<Pitfall> {
        let (all, views) = (self.chapter().pitfalls, self.timeline.now.scene.views());
        match views {
            Some(views) if !all.is_empty() => views.offered_pitfalls(),
            _ => all.to_vec(),
        }
    }

    /// Switches to the next pitfall on offer. After the last, or one that is not on offer, comes none.
    pub fn next_pitfall(&mut self) {
        let offered = self.offered_pitfalls().into_iter().map(Some);
        let mut rest = [None]
            .into_iter()
            .chain(offered)
            .skip_while(|&p| p != self.pitfall());
        let next = rest.nth(1).flatten();
        self.send(Event::Pitfall(next));
    }

    /// The keys that a game of the reader's own has been seen to read.
    pub fn keys(&self) -> Vec<Key> {
        self.timeline.now.scene.keys()
    }

    pub fn caption(&self) -> Caption {
        self.timeline.now.scene.caption()
    }

    /// Draws the scene on `frame`, which has the chapter's size.
    pub fn draw(&self, frame: &mut Framebuffer) {
        frame.fill(palette::BLACK);
        self.timeline.now.scene.draw(frame, self.overlay);
    }

    /// The scene on a new frame.
    pub fn picture(&self) -> Framebuffer {
        let (width, height) = self.chapter().size;
        let mut frame = Framebuffer::new(width, height);
        self.draw(&mut frame);
        frame
    }

    /// The run up to this frame, or after a rewind, all that the user has played.
    pub fn recording(&self) -> Replay {
        self.recording_to(match self.source {
            Source::Rewound => self.furthest,
            Source::Live | Source::Replay => self.frame(),
        })
    }

    pub(super) fn recording_to(&self, frame: u32) -> Replay {
        Replay {
            frames: Some(frame),
            events: self.timeline.up_to(frame).to_vec(),
            ..self.replay.clone()
        }
    }
}
