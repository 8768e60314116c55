//! What a key on the keyboard means.

use nearmiss_runtime::Key;
use winit::keyboard::{Key as Logical, KeyCode, NamedKey, PhysicalKey};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Scene(Key),
    Pause,
    Forward,
    Back,
    Slow,
    Restart,
    Overlay,
    Pitfall,
    Screenshot,
    SaveReplay,
    Help,
    Escape,
}

/// A key means what is printed on it. If that is nothing we know, as on a Russian keyboard or the
/// top row of a French one, it means what is printed in the same place on an American keyboard.
///
/// In a game that `is_own`, every letter is the game's, so the debugger is on other keys.
pub fn meaning(logical: &Logical, physical: PhysicalKey, is_own: bool) -> Option<Meaning> {
    let by_text = |text: &str| by_text(text, is_own);
    match logical {
        Logical::Named(named) => by_name(*named).or(by_own_name(*named).filter(|_| is_own)),
        _ => logical
            .to_text()
            .and_then(by_text)
            .or_else(|| match physical {
                PhysicalKey::Code(KeyCode::Comma) => Some(Meaning::Back),
                PhysicalKey::Code(KeyCode::Period) => Some(Meaning::Forward),
                PhysicalKey::Code(code) => {
                    let code = format!("{code:?}");
                    by_text(code.strip_prefix("Key").or(code.strip_prefix("Digit"))?)
                }
                PhysicalKey::Unidentified(_) => None,
            }),
    }
}

fn by_name(named: NamedKey) -> Option<Meaning> {
    Some(match named {
        NamedKey::ArrowLeft => Meaning::Scene(Key::Left),
        NamedKey::ArrowRight => Meaning::Scene(Key::Right),
        NamedKey::ArrowUp => Meaning::Scene(Key::Up),
        NamedKey::ArrowDown => Meaning::Scene(Key::Down),
        NamedKey::Space => Meaning::Scene(Key::Space),
        NamedKey::Enter => Meaning::Scene(Key::Enter),
        NamedKey::F1 => Meaning::Help,
        NamedKey::Escape => Meaning::Escape,
        _ => return None,
    })
}

fn by_own_name(named: NamedKey) -> Option<Meaning> {
    Some(match named {
        NamedKey::Tab => Meaning::Pause,
        NamedKey::F2 => Meaning::Overlay,
        NamedKey::F3 => Meaning::Slow,
        NamedKey::F5 => Meaning::Restart,
        NamedKey::F6 => Meaning::Screenshot,
        NamedKey::F7 => Meaning::SaveReplay,
        _ => return None,
    })
}

fn by_text(text: &str, is_own: bool) -> Option<Meaning> {
    Some(match text.to_ascii_lowercase().as_str() {
        "." => Meaning::Forward,
        "," => Meaning::Back,
        "?" => Meaning::Help,
        other if is_own => Meaning::Scene(Key::from_name(other)?),
        "p" => Meaning::Pause,
        "n" => Meaning::Forward,
        "b" => Meaning::Back,
        "m" => Meaning::Slow,
        "r" => Meaning::Restart,
        "o" => Meaning::Overlay,
        "f" => Meaning::Pitfall,
        "h" => Meaning::Help,
        other => Meaning::Scene(Key::from_name(other)?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str, code: KeyCode) -> Option<Meaning> {
        meaning(
            &Logical::Character(text.into()),
            PhysicalKey::Code(code),
            false,
        )
    }

    #[test]
    fn a_key_means_what_is_printed_on_it_in_either_case() {
        let a = Some(Meaning::Scene(Key::Char('a')));
        assert_eq!(typed("A", KeyCode::KeyQ), a);
        assert_eq!(typed("P", KeyCode::KeyR), Some(Meaning::Pause));
    }

    #[test]
    fn other_alphabets_go_by_position() {
        assert_eq!(typed("з", KeyCode::KeyP), Some(Meaning::Pause));
        let one = Some(Meaning::Scene(Key::Char('1')));
        assert_eq!(typed("&", KeyCode::Digit1), one);
        assert_eq!(typed("б", KeyCode::Comma), Some(Meaning::Back));
        assert_eq!(typed(";", KeyCode::Semicolon), None);
    }

    #[test]
    fn a_game_of_ones_own_has_every_letter_and_digit() {
        for letter in ('a'..='z').chain('0'..='9') {
            let printed = Logical::Character(letter.to_string().into());
            let meant = meaning(&printed, PhysicalKey::Code(KeyCode::KeyQ), true);
            assert_eq!(meant, Some(Meaning::Scene(Key::Char(letter))));
        }
    }
}
