//! What a key on the keyboard means.

use nearmiss_runtime::Key;
use winit::keyboard::{Key as Logical, NamedKey, PhysicalKey};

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
    Help,
    Escape,
}

/// A key means what is printed on it. If that is nothing we know, as on a Russian keyboard or the
/// top row of a French one, it means what is printed in the same place on an American keyboard.
pub fn meaning(logical: &Logical, physical: PhysicalKey) -> Option<Meaning> {
    match logical {
        Logical::Named(named) => by_name(*named),
        _ => logical.to_text().and_then(by_text).or_else(|| {
            let PhysicalKey::Code(code) = physical else {
                return None;
            };
            let code = format!("{code:?}");
            by_text(code.strip_prefix("Key").or(code.strip_prefix("Digit"))?)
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

fn by_text(text: &str) -> Option<Meaning> {
    Some(match text.to_ascii_lowercase().as_str() {
        "p" => Meaning::Pause,
        "n" | "." => Meaning::Forward,
        "b" | "," => Meaning::Back,
        "m" => Meaning::Slow,
        "r" => Meaning::Restart,
        "o" => Meaning::Overlay,
        "f" => Meaning::Pitfall,
        "h" | "?" => Meaning::Help,
        other => Meaning::Scene(Key::from_name(other)?),
    })
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode;

    use super::*;

    fn typed(text: &str, code: KeyCode) -> Option<Meaning> {
        meaning(&Logical::Character(text.into()), PhysicalKey::Code(code))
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
        assert_eq!(typed(";", KeyCode::Semicolon), None);
    }
}
