//! A replay as text. The book's appendix on the command line describes the format.

use std::collections::BinaryHeap;
use std::fmt;

use base64ct::{Base64, Encoding};

use super::replay::MAX_COORDINATE;
use super::{Chapter, Event, MAX_FRAMES, MAX_REPLAY_BYTES, Replay};
use crate::error::quoted;
use crate::setup::integer;
use crate::{Error, Key, Pitfall, text_file};

/// The latest version of the format. It adds the event `set`, and a run with none is written as
/// version 1.
const VERSION: i32 = 2;
/// A multiple of 3, so that the lines of base64 join up with no padding between them.
const FILE_BYTES_A_LINE: usize = 60;

impl Replay {
    /// Reads the `bytes` of a replay. Errors name `file` and the line.
    pub fn parse(chapter: Chapter, file: &str, bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > MAX_REPLAY_BYTES {
            let cause = format!("a replay can be at most {} MiB", MAX_REPLAY_BYTES >> 20);
            return Err(Error::new(file, &cause));
        }
        Self::parse_text(chapter, file, &text_file::decode(bytes))
    }

    /// As [`Self::parse`], for plain text.
    pub fn parse_text(chapter: Chapter, file: &str, text: &str) -> Result<Self, Error> {
        let mut reader = Reader {
            replay: Self::new(chapter),
            stated: Vec::new(),
            files: Vec::new(),
        };
        for (line, number) in text.lines().zip(1_usize..) {
            let code = line.split('#').next().unwrap_or("");
            let words: Vec<&str> = code.split_whitespace().collect();
            let place = || format!("{file}, line {number}");
            let read = match words[..] {
                [] => Ok(()),
                [first, ..] if first.starts_with(char::is_alphabetic) => {
                    reader.header(&words, &place())
                }
                _ => reader.event(&words, &place),
            };
            read.map_err(|cause| Error::new(&place(), &cause))?;
        }
        for (name, place, base64) in reader.files {
            let contents = Base64::decode_vec(&base64);
            let contents = contents.map_err(|_| format!("the copy of the {name} is damaged"));
            let set = contents.and_then(|bytes| reader.replay.set_file(name, &bytes, &place));
            set.map_err(|cause| Error::new(&place, &cause))?;
        }
        reader.replay.events = by_frame(&reader.replay.events);
        Ok(reader.replay)
    }
}

struct Reader {
    replay: Replay,
    /// The header lines so far, each as its subject and its value.
    stated: Vec<(String, String)>,
    /// Each file so far: its setting, where it starts, and its contents in base64.
    files: Vec<(&'static str, String, String)>,
}

impl Reader {
    fn header(&mut self, words: &[&str], place: &str) -> Result<(), String> {
        let chapter = self.replay.chapter;
        let mut subject = words[0].to_ascii_lowercase();
        let mut value = words[1..].join(" ");
        match (subject.as_str(), &words[1..]) {
            ("version", [version]) => check_version(version)?,
            ("chapter", [name]) if name.eq_ignore_ascii_case(chapter.name) => {}
            ("chapter", [name]) => {
                let (theirs, ours) = (quoted(name), chapter.name);
                return Err(format!("this replay is for {theirs}, not `{ours}`"));
            }
            ("seed", [seed]) => self.replay.set_seed(parse_seed(seed)?),
            ("pitfall", [name]) => self.replay.pitfall = chapter.pitfall(name)?,
            ("frames", [count]) => self.replay.frames = Some(frame_number(count, 0)?),
            ("set", [name, rest @ ..]) if !rest.is_empty() => {
                (subject, value) = (name.to_ascii_lowercase(), rest.join(" "));
                self.replay.set(name, &value, place)?;
            }
            ("file", [name, base64]) => {
                let name = chapter.setting(name)?.name;
                match self.files.iter_mut().find(|file| file.0 == name) {
                    Some(file) => file.2 += base64,
                    None => self
                        .files
                        .push((name, place.to_owned(), (*base64).to_owned())),
                }
                return Ok(());
            }
            ("file", _) => return Err("`file` takes a name and some base64".to_owned()),
            ("set", _) => return Err("`set` takes a name and a value".to_owned()),
            ("version" | "chapter" | "seed" | "pitfall" | "frames", _) => {
                return Err(format!("`{subject}` takes one value"));
            }
            _ => return Err(not_a_start(words[0])),
        }
        match self.stated.iter().find(|(earlier, _)| *earlier == subject) {
            Some((_, earlier)) if earlier.eq_ignore_ascii_case(&value) => {}
            Some((_, earlier)) => {
                return Err(format!("`{subject}` is already {}", quoted(earlier)));
            }
            None => self.stated.push((subject, value)),
        }
        Ok(())
    }

    fn event(&mut self, words: &[&str], place: &dyn Fn() -> String) -> Result<(), String> {
        if !words[0].starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+') {
            return Err(not_a_start(words[0]));
        }
        let frame = frame_number(words[0], 1)?;
        let [_, action, rest @ ..] = words else {
            return Err("the frame number needs an event, such as `press space`".to_owned());
        };
        let coordinate = |text: &str| integer(text, &(-MAX_COORDINATE..=MAX_COORDINATE));
        let event = match (action.to_ascii_lowercase().as_str(), rest) {
            ("press", [name]) => Event::Press(key(name)?),
            ("release", [name]) => Event::Release(key(name)?),
            ("move", [x, y]) => Event::Move(coordinate(x)?, coordinate(y)?),
            ("pitfall", [name]) => Event::Pitfall(self.replay.chapter.pitfall(name)?),
            ("set", [name, value @ ..]) => {
                (self.replay.chapter).change(name, &value.join(" "), &place())?
            }
            ("set", _) => return Err("`set` takes a name and a value".to_owned()),
            (action @ ("press" | "release"), _) => return Err(format!("`{action}` takes one key")),
            ("move", _) => return Err("`move` takes an x and a y, as in `move 120 80`".to_owned()),
            ("pitfall", _) => return Err("`pitfall` takes one name, or `none`".to_owned()),
            _ => {
                let known = "choose from press, release, move, pitfall, set";
                return Err(format!("there is no event {}; {known}", quoted(action)));
            }
        };
        self.replay.events.push((frame, event));
        Ok(())
    }
}

fn not_a_start(word: &str) -> String {
    let starts = "a frame number or one of seed, pitfall, set, file, frames, chapter, version";
    format!("a line starts with {starts}, not {}", quoted(word))
}

fn check_version(text: &str) -> Result<(), String> {
    match integer(text, &(1..=i32::MAX))? {
        ..=VERSION => Ok(()),
        newer => Err(format!(
            "this replay is version {newer}, and this program reads version {VERSION}; update it"
        )),
    }
}

fn parse_seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| {
        let found = quoted(text);
        format!(
            "a seed is a whole number from 0 to {}, not {found}",
            u64::MAX
        )
    })
}

fn frame_number(text: &str, least: i32) -> Result<u32, String> {
    let number = integer(text, &(least..=MAX_FRAMES as i32));
    Ok(number.map_err(|cause| format!("for the frame, {cause}"))? as u32)
}

fn key(name: &str) -> Result<Key, String> {
    Key::from_name(name).ok_or_else(|| {
        let known = "left, right, up, down, space, enter, mouse, a letter or a digit";
        format!("there is no key {}; choose from {known}", quoted(name))
    })
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_set = self.events.iter().any(|e| matches!(e.1, Event::Set(_)));
        writeln!(f, "version {}", if has_set { VERSION } else { 1 })?;
        writeln!(f, "chapter {}", self.chapter.name)?;
        writeln!(f, "seed {}", self.setup.seed)?;
        if let Some(pitfall) = self.pitfall {
            writeln!(f, "pitfall {}", pitfall.name())?;
        }
        for given in &self.setup.given {
            let name = given.setting.name;
            if given.setting.is_file {
                for piece in given.bytes.chunks(FILE_BYTES_A_LINE) {
                    writeln!(f, "file {name} {}", Base64::encode_string(piece))?;
                }
            } else {
                writeln!(f, "set {name} {}", String::from_utf8_lossy(&given.bytes))?;
            }
        }
        if let Some(frames) = self.frames {
            writeln!(f, "frames {frames}")?;
        }
        self.events
            .iter()
            .try_for_each(|(frame, event)| match event {
                Event::Press(key) => writeln!(f, "{frame} press {key}"),
                Event::Release(key) => writeln!(f, "{frame} release {key}"),
                Event::Move(x, y) => writeln!(f, "{frame} move {x} {y}"),
                Event::Pitfall(on) => {
                    writeln!(f, "{frame} pitfall {}", on.map_or("none", Pitfall::name))
                }
                Event::Set(given) => {
                    let value = String::from_utf8_lossy(&given.bytes);
                    writeln!(f, "{frame} set {} {value}", given.setting.name)
                }
            })
    }
}

/// Events of one frame keep the order of their lines. `sort_by_key` would add 2 KB to every download.
fn by_frame(events: &[(u32, Event)]) -> Vec<(u32, Event)> {
    let order: BinaryHeap<_> = events.iter().map(|event| event.0).zip(0..).collect();
    order
        .into_sorted_vec()
        .into_iter()
        .map(|(_, line): (u32, usize)| events[line].clone())
        .collect()
}
