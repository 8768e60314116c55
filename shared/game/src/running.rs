//! Makes a struct and three functions into something that the course's player can play.

use nearmiss_runtime::shell::{AnyScene, Chapter};
use nearmiss_runtime::view::Status;
use nearmiss_runtime::{Caption, Framebuffer, Rng};

use crate::hitboxes::Hitboxes;
use crate::{HEIGHT, Input, Key, Screen, WIDTH, random};

/// Plays a game, until its window is closed.
///
/// It calls `start` once. Then, 60 times a second, it calls `update` to move the game on and
/// `draw` to show it. The game is any type of yours that has `#[derive(Clone)]`, which lets the
/// debugger keep earlier copies of it.
///
/// ```no_run
/// use nearmiss_game::*;
///
/// fn main() {
///     run("Count", start, update, draw);
/// }
///
/// fn start() -> u32 {
///     0
/// }
///
/// fn update(clicks: &mut u32, input: &Input) {
///     if input.pressed(Key::Mouse) {
///         *clicks += 1;
///     }
/// }
///
/// fn draw(clicks: &u32, screen: &mut Screen) {
///     screen.centered_text(clicks, CENTER, 8, WHITE);
/// }
/// ```
///
/// A replay names its game by the `title`.
pub fn run<Game: Clone + 'static>(
    title: &str,
    start: fn() -> Game,
    update: fn(&mut Game, &Input),
    draw: fn(&Game, &mut Screen),
) {
    play(chapter(title, start, update, draw));
}

/// The game, ready for any shell.
pub fn chapter<Game: Clone + 'static>(
    title: &str,
    start: fn() -> Game,
    update: fn(&mut Game, &Input),
    draw: fn(&Game, &mut Screen),
) -> Chapter {
    let shown: &'static str = title.replace(char::is_control, " ").leak();
    Chapter::own(shown, (WIDTH as u32, HEIGHT as u32), move |seed| {
        let mut rng = Rng::new(seed);
        Box::new(Running {
            game: random::using(&mut rng, start),
            title: shown,
            update,
            draw,
            rng,
            drawing_seed: !seed,
            input: Input::default(),
            hitboxes: Hitboxes::default(),
        })
    })
}

/// Hands it to the page or to the command line.
pub fn play(chapter: Chapter) {
    #[cfg(target_family = "wasm")]
    nearmiss_web::run_own(chapter);
    #[cfg(not(target_family = "wasm"))]
    if nearmiss_window::run_chapter(chapter) != std::process::ExitCode::SUCCESS {
        std::process::exit(1);
    }
}

#[derive(Clone)]
struct Running<Game> {
    game: Game,
    title: &'static str,
    update: fn(&mut Game, &Input),
    draw: fn(&Game, &mut Screen),
    rng: Rng,
    /// A frame may be drawn twice or not at all, so each has random numbers of its own for that.
    drawing_seed: u64,
    input: Input,
    hitboxes: Hitboxes,
}

impl<Game: Clone + 'static> AnyScene for Running<Game> {
    fn boxed_clone(&self) -> Box<dyn AnyScene> {
        Box::new(self.clone())
    }

    fn update(&mut self, input: &nearmiss_runtime::Input) {
        self.input.now.clone_from(input);
        self.drawing_seed = self.drawing_seed.wrapping_sub(1);
        self.hitboxes = Hitboxes::tested_in(|| {
            random::using(&mut self.rng, || (self.update)(&mut self.game, &self.input));
        });
    }

    fn draw(&self, frame: &mut Framebuffer, hitboxes: bool) {
        Screen::on(frame, |screen| {
            let mut rng = Rng::new(self.drawing_seed);
            random::using(&mut rng, || (self.draw)(&self.game, screen));
            if hitboxes {
                screen.back_to_the_world();
                self.hitboxes.draw(screen);
            }
        });
    }

    fn caption(&self) -> Caption {
        let keys: Vec<String> = self.keys().iter().map(Key::to_string).collect();
        let keys = if keys.is_empty() {
            "none yet".to_owned()
        } else {
            keys.join(", ")
        };
        Caption::new(self.title).note(format!("Keys: {keys}"))
    }

    fn status(&self) -> Status {
        Status {
            wants_taps: self.input.asked.borrow().contains(&Key::Mouse),
            ..Status::default()
        }
    }

    fn keys(&self) -> Vec<Key> {
        self.input.asked.borrow().clone()
    }
}
