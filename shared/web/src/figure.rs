//! One figure on a page, and the text that the page and the figure exchange.

use std::time::Duration;

use nearmiss_runtime::Framebuffer;
use nearmiss_runtime::shell::{Chapter, Described, Player, Replay};

pub struct Figure {
    pub player: Player,
    pub frame: Framebuffer,
}

impl Figure {
    pub fn from_replay(chapter: Chapter, text: &[u8]) -> Result<Self, String> {
        Self::new(Replay::parse(chapter, "the replay", text).map_err(|error| error.to_string())?)
    }

    /// Starts from a link's settings, given as a line of `name=value` for each.
    pub fn from_arrangement(chapter: Chapter, text: &str) -> Result<Self, String> {
        let mut replay = Replay::new(chapter);
        for line in text.lines() {
            match line.split_once('=').unwrap_or((line, "")) {
                ("pitfall", name) => replay.pitfall = chapter.pitfall(name)?,
                (name, value) => replay.set(name, value, name)?,
            }
        }
        Self::new(replay)
    }

    fn new(replay: Replay) -> Result<Self, String> {
        let player = Player::new(replay).map_err(|error| error.to_string())?;
        let frame = player.picture();
        Ok(Self { player, frame })
    }

    /// The text that [`Self::from_arrangement`] reads.
    pub fn arrangement(&self) -> String {
        let settings = self.player.arrangement().into_iter();
        settings
            .map(|(name, value)| format!("{name}={value}\n"))
            .collect()
    }

    /// What the open view declares, as lines of fields with tabs between them:
    ///
    /// - `pitfall`, id and what it is, for each on offer, and for one that is on though it is not;
    /// - a control's kind, id, label, value, least and most, and then `option`, id and label for each
    ///   of its tabs, switches or steps.
    pub fn view(&self) -> String {
        let mut text = String::new();
        let mut add = |fields: &[&str]| text += &(fields.join("\t") + "\n");
        let offered = self.player.offered_pitfalls();
        let extra = self.player.pitfall().filter(|on| !offered.contains(on));
        for pitfall in offered.into_iter().chain(extra) {
            add(&["pitfall", pitfall.name(), pitfall.about()]);
        }
        for Described {
            kind,
            name,
            value,
            range,
            options,
        } in self.player.controls()
        {
            let (least, most) = (range.0.to_string(), range.1.to_string());
            add(&[kind, name.id, name.label, &value, &least, &most]);
            for option in options {
                add(&["option", option.id, option.label]);
            }
        }
        text
    }

    /// Runs the updates that have fallen due, and pauses if that reaches the frame `stop`.
    pub fn tick(&mut self, milliseconds: f64, stop: u32) {
        let elapsed = Duration::from_micros((milliseconds * 1000.0) as u64);
        for _ in 0..self.player.updates_due(elapsed) {
            self.player.step();
            if self.player.frame() == stop {
                return self.player.set_paused(true);
            }
        }
    }
}

/// What the page needs to know of a chapter: a line of `kind`, `name` and `text` for each fact.
pub fn describe(chapter: Chapter) -> String {
    let mut text = String::new();
    let mut add =
        |kind: &str, name: &str, about: &str| text += &format!("{kind}\t{name}\t{about}\n");
    add("chapter", chapter.name, chapter.title);
    add(
        "size",
        &chapter.size.0.to_string(),
        &chapter.size.1.to_string(),
    );
    for (keys, effect) in chapter.controls {
        add("control", keys, effect);
    }
    for (key, label) in chapter.buttons {
        add("button", &key.to_string(), label);
    }
    text
}
