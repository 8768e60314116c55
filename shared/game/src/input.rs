use std::cell::RefCell;
use std::rc::Rc;

use crate::{Key, Vec2, vec2};

/// The keys and the mouse, as one `update` sees them.
///
/// On a touch screen, a finger is the mouse, and each key that `update` has asked about gets a
/// button.
///
/// ```
/// # use nearmiss_game::*;
/// # struct Game { hero: Vec2, shots: Vec<Vec2> }
/// fn update(game: &mut Game, input: &Input) {
///     if input.held(Key::D) {
///         game.hero.x += 3.0;
///     }
///     if input.pressed(Key::Space) || input.pressed(Key::Char('1')) {
///         game.shots.push(game.hero);
///     }
///     if input.pressed(Key::Mouse) {
///         game.hero = input.mouse();
///     }
/// }
/// ```
#[derive(Clone, Default)]
pub struct Input {
    pub(crate) now: nearmiss_runtime::Input,
    /// Every key that the game has asked about. Its copies share this, so a rewind forgets none.
    pub(crate) asked: Rc<RefCell<Vec<Key>>>,
}

impl Input {
    /// Whether `key` is down. This is true on every frame until it is let go.
    pub fn held(&self, key: Key) -> bool {
        self.now.held(self.ask(key))
    }

    /// Whether `key` has just gone down. This is true on one frame for each press.
    pub fn pressed(&self, key: Key) -> bool {
        self.now.pressed(self.ask(key))
    }

    /// The arrow keys that are down, as -1, 0 or 1 on each axis. Up is -1.
    pub fn arrows(&self) -> Vec2 {
        let axis = |less, more| f32::from(self.held(more)) - f32::from(self.held(less));
        vec2(axis(Key::Left, Key::Right), axis(Key::Up, Key::Down))
    }

    /// Where the mouse is on the screen, or just off it. Its button is [`Key::Mouse`].
    ///
    /// If you use [`Screen::camera`](crate::Screen::camera), add the camera's position.
    ///
    /// ```
    /// # use nearmiss_game::*;
    /// # struct Game { dog: Vec2, camera: Vec2 }
    /// fn update(game: &mut Game, input: &Input) {
    ///     let target = input.mouse() + game.camera;
    ///     game.dog += (target - game.dog).normalize_or_zero() * 3.0; // 3 pixels towards it
    /// }
    /// ```
    pub fn mouse(&self) -> Vec2 {
        self.ask(Key::Mouse);
        self.now.pointer()
    }

    fn ask(&self, key: Key) -> Key {
        let (key, mut asked) = (plain(key), self.asked.borrow_mut());
        if !asked.contains(&key) {
            asked.push(key);
        }
        key
    }
}

/// A key as the shells send it. One that they never send is a mistake in the game.
pub(crate) fn plain(key: Key) -> Key {
    let Key::Char(letter) = key else { return key };
    assert!(
        letter.is_ascii_alphanumeric(),
        "there is no key '{letter}'; Key::Char takes a letter from a to z, or a digit"
    );
    Key::Char(letter.to_ascii_lowercase())
}
