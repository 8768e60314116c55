use nearmiss_runtime::Rng;

use crate::input::plain;
use crate::{Input, Key, Vec2, random};

/// Plays a game with no window, for `cargo test`: hold these keys for so many frames, and then
/// look at the [`game`](Self::game).
///
/// ```
/// # use nearmiss_game::*;
/// # struct Game { x: f32 }
/// # fn start() -> Game { Game { x: 100.0 } }
/// # fn update(game: &mut Game, input: &Input) { game.x += input.arrows().x * 4.0 }
/// let mut test = Test::new(start, update);
/// test.hold(&[Key::Right], 10);
/// assert_eq!(test.game.x, 140.0);
/// ```
pub struct Test<Game> {
    /// The game as it is now. Change it to set a scene, and read it to see what happened.
    pub game: Game,
    update: fn(&mut Game, &Input),
    input: Input,
    rng: Rng,
}

impl<Game> Test<Game> {
    /// Starts the game. Its random numbers are the same each time, and are those of `--seed 0`.
    pub fn new(start: fn() -> Game, update: fn(&mut Game, &Input)) -> Self {
        Self::with_seed(start, update, 0)
    }

    /// As [`Self::new`], with the random numbers of another seed.
    pub fn with_seed(start: fn() -> Game, update: fn(&mut Game, &Input), seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            game: random::using(&mut rng, start),
            update,
            input: Input::default(),
            rng,
        }
    }

    /// Presses the `keys`, runs so many `frames`, and lets go.
    pub fn hold(&mut self, keys: &[Key], frames: u32) {
        keys.iter()
            .for_each(|&key| self.input.now.press(plain(key)));
        self.wait(frames);
        keys.iter()
            .for_each(|&key| self.input.now.release(plain(key)));
    }

    /// Runs so many `frames` with no key down.
    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            random::using(&mut self.rng, || (self.update)(&mut self.game, &self.input));
            self.input.now.end_frame();
        }
    }

    /// Moves the mouse. To click there, hold [`Key::Mouse`] for a frame.
    pub fn point_at(&mut self, place: Vec2) {
        self.input
            .now
            .move_to(place.x.floor() as i32, place.y.floor() as i32);
    }
}
