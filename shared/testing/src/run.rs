use std::time::Duration;

use nearmiss::Vec2;
use nearmiss_runtime::shell::{Chapter, Event, Player, Replay};
use nearmiss_runtime::{Framebuffer, Json, Key, Pitfall, Scene};

/// A chapter running with no window.
pub struct Run(Player);

impl Run {
    /// Starts the chapter on the text of a replay, and runs no update yet. A `;` ends a line too.
    pub fn start<S: Scene>(replay: &str) -> Self {
        Self::try_start::<S>(replay).unwrap_or_else(|error| panic!("{error}"))
    }

    /// As [`Self::start`], but gives the message if the chapter refuses.
    pub fn try_start<S: Scene>(replay: &str) -> Result<Self, String> {
        Self::with_files::<S>(replay, &[])
    }

    /// As [`Self::try_start`], with the name and contents of each setting that is a file.
    pub fn with_files<S: Scene>(replay: &str, files: &[(&str, &[u8])]) -> Result<Self, String> {
        Self::of(Chapter::of::<S>(), replay, files)
    }

    /// As [`Self::with_files`], for what is not a `Scene`.
    pub fn of(chapter: Chapter, replay: &str, files: &[(&str, &[u8])]) -> Result<Self, String> {
        let lines = replay.lines().map(|line| line.split('#').next().unwrap());
        let text = lines.collect::<Vec<_>>().join("\n").replace(';', "\n");
        let replay = Replay::parse(chapter, "replay", text.as_bytes());
        let mut replay = replay.map_err(|error| error.to_string())?;
        for (name, contents) in files {
            replay.set_file(name, contents, name)?;
        }
        let player = Player::new(replay);
        player.map(Self).map_err(|error| error.to_string())
    }

    /// Starts the chapter and plays the replay to its end, or for one update if it has no events.
    pub fn play<S: Scene>(replay: &str) -> Self {
        let mut run = Self::start::<S>(replay);
        run.advance((*run.0.reach().end()).max(1));
        run
    }

    /// Runs so many updates.
    pub fn advance(&mut self, frames: u32) -> &mut Self {
        (0..frames).for_each(|_| self.0.step());
        self
    }

    /// Presses and releases a key, and runs one update. The rest of the replay is dropped.
    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.hold(key, true).hold(key, false).advance(1)
    }

    /// Lets so many sixtieths of a second go by, as a window would.
    pub fn wait(&mut self, sixtieths: u32) -> &mut Self {
        for _ in 0..sixtieths {
            let due = self.0.updates_due(Duration::from_nanos(16_666_667));
            self.advance(due);
        }
        self
    }

    /// Runs to the end of the replay.
    pub fn finish(&mut self) -> &mut Self {
        self.advance(self.0.reach().end() - self.0.frame())
    }

    /// Holds a key down, or lets it go, before the next update. The rest of the replay is dropped.
    pub fn hold(&mut self, key: Key, down: bool) -> &mut Self {
        self.0.send(if down {
            Event::Press(key)
        } else {
            Event::Release(key)
        });
        self
    }

    /// What the chapter's question flag would print.
    pub fn answer(&self, question: &str) -> Result<String, String> {
        self.0.answer(question)
    }

    /// The ids of the pitfalls that are on offer now.
    pub fn offered_pitfalls(&self) -> Vec<&'static str> {
        let offered = self.0.offered_pitfalls().into_iter();
        offered.map(Pitfall::name).collect()
    }

    /// What `--record` would save now.
    pub fn recording(&self) -> String {
        self.0.recording().to_string()
    }

    /// The player, for what only a live shell does.
    pub fn player(&mut self) -> &mut Player {
        &mut self.0
    }

    /// Switches the hitbox overlay on.
    pub fn with_overlay(mut self) -> Self {
        self.0.overlay = true;
        self
    }

    /// What `--trace` would print now.
    pub fn state(&self) -> Json {
        self.0.trace()
    }

    /// The number at a path in the state, such as `player.x` or `lifts.0.y`.
    pub fn number(&self, path: &str) -> f32 {
        let state = self.state();
        let value = state.pointer(&format!("/{}", path.replace('.', "/")));
        let number = value.and_then(Json::as_f64);
        number.unwrap_or_else(|| panic!("no number at {path} in {state}")) as f32
    }

    /// The `x` and `y` at a path in the state.
    pub fn vector(&self, path: &str) -> Vec2 {
        Vec2::new(
            self.number(&format!("{path}.x")),
            self.number(&format!("{path}.y")),
        )
    }

    /// The caption as text. It is checked to fit the window.
    pub fn caption(&self) -> String {
        let text = self.0.caption().to_string();
        let fits = text.lines().count() <= 6 && text.lines().all(|l| l.chars().count() <= 78);
        assert!(fits, "this caption is too large for the window:\n{text}");
        text
    }

    /// What [`assert_moment!`](crate::assert_moment) pins: the picture, and the caption and state.
    pub fn moment(&self) -> (Framebuffer, String) {
        (
            self.picture(),
            format!("{}\n\n{}", self.caption(), self.state()),
        )
    }

    /// The scene as it is now.
    pub fn picture(&self) -> Framebuffer {
        self.0.picture()
    }
}
