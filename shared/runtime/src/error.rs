use std::fmt;

/// Why a chapter cannot start: where the bad input is, and what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    /// An error that reads `place: cause`.
    pub fn new(place: &str, cause: &str) -> Self {
        Self(format!("{place}: {cause}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Someone's text, made fit for a message: in quotes, short, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let tame = |c: char| if c.is_control() { '?' } else { c };
    let start: String = text.chars().take(LONGEST).map(tame).collect();
    let cut = text.chars().nth(LONGEST).map_or("", |_| "...");
    format!("`{start}{cut}`")
}

/// The end of a message that lists what would have been accepted.
pub(crate) fn choices<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<&str> = names.collect();
    if names.is_empty() {
        return "this chapter has none".to_owned();
    }
    format!("choose from {}", names.join(", "))
}
