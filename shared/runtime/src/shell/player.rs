use std::ops::RangeInclusive;
use std::time::Duration;

use nearmiss::Vec2;

use super::clock::Clock;
use super::replay::MAX_COORDINATE;
use super::timeline::{Moment, Timeline};
use super::{Chapter, Event, Replay};
use crate::controls::{Board, Described};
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
    replay: Replay,
    first: Moment,
    pub(super) timeline: Timeline,
    /// The last frame that this run has reached, or that its replay will.
    furthest: u32,
    source: Source,
    clock: Clock,
    paused: bool,
    /// Whether play is held up until one of the scene's start keys is pressed.
    waiting: bool,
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
            furthest: 0,
            source: Source::Live,
            clock: Clock::new(),
            paused: false,
            waiting: false,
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
        (self.source, self.paused) = (Source::Replay, false);
        self.waiting = self.furthest == 0 && !self.chapter().start_keys.is_empty();
        if self.furthest == 0 {
            self.take_over();
        }
        if let Some(pitfall) = self.chosen_pitfall {
            self.timeline.set_pitfall(pitfall);
        }
    }

    /// Takes an event from the user.
    pub fn send(&mut self, mut event: Event) {
        match event {
            Event::Pitfall(pitfall) => {
                self.chosen_pitfall = Some(pitfall);
                return self.timeline.set_pitfall(pitfall);
            }
            Event::Press(key) => {
                if self.source != Source::Live {
                    self.take_over();
                }
                self.waiting &= !self.chapter().start_keys.contains(&key);
                self.held.retain(|&held| held != key);
                self.held.push(key);
            }
            Event::Release(key) => self.held.retain(|&held| held != key),
            Event::Move(x, y) => {
                let [x, y] = [x, y].map(|n| n.clamp(-MAX_COORDINATE, MAX_COORDINATE));
                event = Event::Move(x, y);
                self.pointer = Some(event);
            }
        }
        if self.source == Source::Live {
            self.timeline.push(event);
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
        let let_go = seen.iter().filter(|key| !self.held.contains(key));
        let taken = self.held.iter().filter(|key| !seen.contains(key));
        let events = (let_go.map(|&key| Event::Release(key)))
            .chain(self.pointer)
            .chain(taken.map(|&key| Event::Press(key)));
        events.for_each(|event| self.timeline.push(event));
    }

    /// How many times to call [`Self::step`], now that `elapsed` more real time has passed.
    pub fn updates_due(&mut self, elapsed: Duration) -> u32 {
        if !self.is_running() {
            return 0;
        }
        let due = self.clock.advance(elapsed);
        // A replay that states its length stops on its last frame.
        let end = self.replay.frames.filter(|_| self.source == Source::Replay);
        match end.and_then(|end| end.checked_sub(self.frame())) {
            Some(left) if 0 < left && left <= due => {
                self.paused = true;
                left
            }
            _ => due,
        }
    }

    /// How long a shell can sleep, or `None` if nothing will happen until the user acts.
    pub fn until_next_update(&self) -> Option<Duration> {
        self.is_running().then(|| self.clock.until_next())
    }

    /// Runs one update, paused or not.
    pub fn step(&mut self) {
        self.timeline.step();
        self.arrive();
    }

    /// Pauses at `frame`, or as near to it as [`Self::reach`] allows.
    pub fn seek(&mut self, frame: u32) {
        self.paused = true;
        let frame = frame.clamp(self.timeline.oldest(), self.furthest);
        if frame == self.frame() {
            return;
        }
        if self.source == Source::Live {
            self.source = Source::Rewound;
        }
        self.timeline.seek(frame);
        self.arrive();
    }

    fn arrive(&mut self) {
        self.waiting = false;
        self.furthest = self.furthest.max(self.frame());
        if self.source == Source::Rewound && self.frame() == self.furthest {
            self.take_over();
        }
    }

    /// The frames that [`Self::seek`] can go to.
    pub fn reach(&self) -> RangeInclusive<u32> {
        self.timeline.oldest()..=self.furthest
    }

    /// Lets time run without waiting for one of the scene's start keys.
    pub fn stop_waiting(&mut self) {
        self.waiting = false;
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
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

    /// Whether running now would change anything. A still scene needs input for that.
    pub fn is_busy(&self) -> bool {
        let has_input = !self.held.is_empty() || self.timeline.has_future();
        self.is_running() && (has_input || self.is_replaying() || !self.is_still())
    }

    pub fn is_still(&self) -> bool {
        self.timeline.now.scene.is_still()
    }

    fn is_running(&self) -> bool {
        !self.paused && !self.waiting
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
        self.timeline.now.scene.offered_pitfalls()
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

    /// The controls of what is showing.
    pub fn controls(&self) -> Vec<Described> {
        let board = self.timeline.now.scene.declared_controls();
        board.map_or_else(Vec::new, Board::describe)
    }

    pub fn caption(&self) -> Caption {
        self.timeline.now.scene.caption()
    }

    pub fn grabs(&self, point: Vec2) -> bool {
        self.timeline.now.scene.grabs(point)
    }

    /// The name and value of each setting in the scene's arrangement.
    pub fn arrangement(&self) -> Vec<(&'static str, String)> {
        let settings = self.timeline.now.scene.arrangement().into_iter();
        settings
            .map(|(setting, value)| (setting.name, value))
            .collect()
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

    /// The run up to this frame.
    pub fn recording(&self) -> Replay {
        Replay {
            frames: Some(self.frame()),
            events: self.timeline.past().to_vec(),
            ..self.replay.clone()
        }
    }
}
