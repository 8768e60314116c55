use std::fmt;

use nearmiss::Vec2;

/// A held key starts to repeat after this many frames.
const REPEAT_DELAY: u32 = 15;

/// A key that a scene can see. The mouse's main button counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The space bar.
    Space,
    /// Enter or Return.
    Enter,
    /// The main mouse button, or a finger.
    Mouse,
    /// A lower-case letter from `a` to `z`, or a digit.
    Char(char),
}

const NAMES: [(Key, &str); 7] = [
    (Key::Left, "left"),
    (Key::Right, "right"),
    (Key::Up, "up"),
    (Key::Down, "down"),
    (Key::Space, "space"),
    (Key::Enter, "enter"),
    (Key::Mouse, "mouse"),
];

/// Gives each letter a constant.
macro_rules! letters {
    ($($letter:ident)*) => {$(
        #[doc = concat!("The ", stringify!($letter), " key.")]
        pub const $letter: Self =
            Self::Char(stringify!($letter).as_bytes()[0].to_ascii_lowercase() as char);
    )*};
}

impl Key {
    letters!(A B C D E F G H I J K L M N O P Q R S T U V W X Y Z);

    /// The key that has this name in a replay, in either letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        match name.as_bytes() {
            [c] if c.is_ascii_alphanumeric() => Some(Self::Char(c.to_ascii_lowercase().into())),
            _ => NAMES
                .iter()
                .find(|(_, known)| known.eq_ignore_ascii_case(name))
                .map(|(key, _)| *key),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Char(c) = self {
            return write!(f, "{c}");
        }
        let name = NAMES.iter().find(|(key, _)| key == self);
        f.write_str(name.map_or("", |(_, name)| name))
    }
}

/// The keys and the pointer, as one update sees them.
#[derive(Clone, Debug, Default)]
pub struct Input {
    /// Each key that is down, and for how many frames it has been.
    held: Vec<(Key, u32)>,
    presses: Vec<Key>,
    pointer: Vec2,
    click: Option<Vec2>,
}

impl Input {
    /// Whether `key` went down since the last update, even if it is up again already.
    pub fn pressed(&self, key: Key) -> bool {
        self.presses.contains(&key)
    }

    /// Whether `key` is down. A tap too quick to last until the update counts for that update.
    pub fn held(&self, key: Key) -> bool {
        self.pressed(key) || self.held_keys().any(|held| held == key)
    }

    /// The pointer's position in whole pixels. It may be outside the picture.
    pub fn pointer(&self) -> Vec2 {
        self.pointer
    }

    /// Where the mouse button went down, if it did since the last update.
    pub fn click(&self) -> Option<Vec2> {
        self.click
    }

    /// The arrow keys that are down, as -1, 0 or 1 on each axis.
    pub fn arrows(&self) -> Vec2 {
        let axis = |less, more| f32::from(self.held(more)) - f32::from(self.held(less));
        Vec2::new(axis(Key::Left, Key::Right), axis(Key::Up, Key::Down))
    }

    /// How far the arrow keys move something: a pixel a press, and a pixel a frame once held.
    pub fn nudge(&self) -> Vec2 {
        Vec2::new(
            self.repeats(Key::Right) - self.repeats(Key::Left),
            self.repeats(Key::Down) - self.repeats(Key::Up),
        )
    }

    /// How many times `key` acts in this update: once a press, and once a frame when it has been held.
    pub(crate) fn repeats(&self, key: Key) -> f32 {
        let presses = self.presses.iter().filter(|&&k| k == key).count();
        let is_held = |&(k, frames): &(Key, u32)| k == key && frames >= REPEAT_DELAY;
        (presses + usize::from(self.held.iter().any(is_held))) as f32
    }

    pub(crate) fn held_keys(&self) -> impl Iterator<Item = Key> {
        self.held.iter().map(|&(key, _)| key)
    }

    #[doc(hidden)]
    pub fn press(&mut self, key: Key) {
        self.release(key);
        self.held.push((key, 0));
        self.presses.push(key);
        if key == Key::Mouse {
            self.click = Some(self.pointer);
        }
    }

    #[doc(hidden)]
    pub fn release(&mut self, key: Key) {
        self.held.retain(|&(held, _)| held != key);
    }

    #[doc(hidden)]
    pub fn move_to(&mut self, x: i32, y: i32) {
        self.pointer = Vec2::new(x as f32, y as f32);
    }

    #[doc(hidden)]
    pub fn end_frame(&mut self) {
        self.presses.clear();
        self.click = None;
        for (_, frames) in &mut self.held {
            *frames = frames.saturating_add(1);
        }
    }
}
