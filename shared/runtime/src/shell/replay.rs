use super::Chapter;
use crate::setup::Given;
use crate::{Key, Pitfall, Setting, Setup};

/// The longest run: a little over 46 hours.
pub const MAX_FRAMES: u32 = 10_000_000;
/// The largest file that a setting can take.
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// The largest replay, which has room for a copy of such a file.
pub const MAX_REPLAY_BYTES: usize = 2 * MAX_FILE_BYTES;
/// How far from the origin the pointer can be, in pixels.
pub(super) const MAX_COORDINATE: i32 = 1_000_000;

/// Something that happens between two updates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Press(Key),
    Release(Key),
    Move(i32, i32),
    Pitfall(Option<Pitfall>),
    /// A page's own control has been worked.
    Set(Given),
}

impl Event {
    pub(super) fn set(setting: Setting, value: &str, place: &str) -> Self {
        Self::Set(Given::new(setting, value.as_bytes(), place))
    }

    /// Whether both switch the pitfall, or both set one control.
    pub(super) fn replaces(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Set(a), Self::Set(b)) => a.setting.name == b.setting.name,
            _ => matches!((self, other), (Self::Pitfall(_), Self::Pitfall(_))),
        }
    }
}

/// All that is needed to repeat a run.
#[derive(Clone)]
pub struct Replay {
    pub chapter: Chapter,
    /// The pitfall that is on at the start.
    pub pitfall: Option<Pitfall>,
    /// How many updates the run lasts, if it says.
    pub frames: Option<u32>,
    pub(super) setup: Setup,
    /// Each event with the frame whose update it comes before, in order.
    pub(super) events: Vec<(u32, Event)>,
}

impl Replay {
    /// A run with seed 0 in which nothing has happened yet.
    pub fn new(chapter: Chapter) -> Self {
        Self {
            chapter,
            pitfall: None,
            frames: None,
            setup: Setup::default(),
            events: Vec::new(),
        }
    }

    pub fn set_seed(&mut self, seed: u64) {
        self.setup.seed = seed;
    }

    /// Gives one of the chapter's settings a value. An error in the value will name `place`.
    pub fn set(&mut self, name: &str, value: &str, place: &str) -> Result<(), String> {
        let setting = self.chapter.setting(name)?;
        if setting.is_file {
            let name = setting.name;
            return Err(format!("`{name}` is a file; give it with --{name}"));
        }
        // On one line, so that it can be written into a recording.
        let text = value.split_whitespace().collect::<Vec<_>>().join(" ");
        self.give(setting, text.as_bytes(), place);
        Ok(())
    }

    /// As [`Self::set`], for a setting that is a file.
    pub fn set_file(&mut self, name: &str, contents: &[u8], place: &str) -> Result<(), String> {
        let setting = self.chapter.setting(name)?;
        if !setting.is_file {
            return Err(format!("`{}` is not a file; use `set`", setting.name));
        }
        if contents.len() > MAX_FILE_BYTES {
            return Err(format!(
                "a file can be at most {} MiB",
                MAX_FILE_BYTES >> 20
            ));
        }
        self.give(setting, contents, place);
        Ok(())
    }

    fn give(&mut self, setting: Setting, bytes: &[u8], place: &str) {
        self.setup.given.retain(|given| given.setting != setting);
        self.setup.given.push(Given::new(setting, bytes, place));
    }

    /// The stated length, or else the frame of the last event.
    pub fn length(&self) -> Option<u32> {
        self.frames.or(self.events.last().map(|event| event.0))
    }
}
