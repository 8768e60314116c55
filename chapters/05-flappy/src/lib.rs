//! Chapter 5: a whole game from one collision test.
//!
//! Start with `game.rs`, whose `update` lists the rules. This file joins the game to the runtime.

mod art;
mod bird;
mod caption;
mod draw;
mod game;
mod pipes;
mod pitfalls;
mod tuning;

use nearmiss::{Rect, Vec2};
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};

use game::{Cause, Game, State};
use pipes::Gaps;
use tuning::{MAX_INSET, SCREEN};

const GAPS: Setting = Setting::new(
    "gaps",
    "G,G,...",
    "How far each gap is below mid-screen, in turn, in place of random numbers",
);
const INSET: Setting = Setting::new(
    "inset",
    "PX",
    "Shrink the bird's hitbox by this much on every side, 0 to 19",
);

const FLAP_KEYS: &[Key] = &[Key::Space, Key::Mouse];

/// The chapter's game: fly a bird through the gaps between pipes.
#[derive(Clone)]
pub struct Flappy {
    game: Game,
    /// The best score since the program started.
    best: u32,
}

impl Flappy {
    /// For `cargo course play`: puts a learner's hitbox in place of ours.
    #[doc(hidden)]
    pub fn practise(&mut self, hitbox: fn(Vec2, Vec2, f32) -> Rect) {
        self.game.practice = Some(hitbox);
    }
}

impl Scene for Flappy {
    const NAME: &str = "flappy";
    const TITLE: &str = "5. Flappy";
    const SIZE: (u32, u32) = (SCREEN.x as u32, SCREEN.y as u32);
    const CONTROLS: &[(&str, &str)] = &[
        ("click or space", "flap, or start again"),
        ("right, left", "make the hitbox more forgiving, or less"),
    ];
    const BUTTONS: &[(Key, &str)] = &[
        (Key::Left, "inset −"),
        (Key::Right, "inset +"),
        (Key::Space, "flap"),
    ];
    const PITFALLS: &[Pitfall] = &[pitfalls::NO_CEILING];
    const SETTINGS: &[Setting] = &[GAPS, INSET];
    const START_KEYS: &[Key] = FLAP_KEYS;

    fn new(setup: &Setup) -> Result<Self, Error> {
        let gaps = match setup.integers(GAPS, -300..=300)? {
            Some(list) => Gaps::Listed(list.into()),
            None => Gaps::Random(setup.rng()),
        };
        let inset = setup.integer(INSET, 0..=MAX_INSET as i32)?.unwrap_or(0);
        let game = Game::new(gaps, inset as f32);
        Ok(Self { game, best: 0 })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.game.has_ceiling = pitfall != Some(pitfalls::NO_CEILING);
    }

    fn update(&mut self, input: &Input) {
        let bird = &mut self.game.bird;
        bird.inset = (bird.inset + input.nudge().x).clamp(0.0, MAX_INSET);
        self.game
            .update(FLAP_KEYS.iter().any(|&key| input.pressed(key)));
        self.best = self.best.max(self.game.score);
    }

    fn draw(&self, frame: &mut Framebuffer) {
        draw::game(frame, &self.game, self.best);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        draw::hitboxes(frame, &self.game);
    }

    fn caption(&self) -> Caption {
        caption::explain(&self.game)
    }

    fn state(&self) -> Json {
        let Game { bird, .. } = &self.game;
        let (state, cause) = match self.game.state {
            State::Play => ("play", None),
            State::GameOver(Cause::Ground) => ("game_over", Some("ground")),
            State::GameOver(Cause::Pipe(_)) => ("game_over", Some("pipe")),
        };
        json!({
            "state": state,
            "player": {
                "x": bird.position.x,
                "y": bird.position.y,
                "vx": bird.velocity.x,
                "vy": bird.velocity.y,
            },
            "pipes": self.game.pipes.len(),
            "score": self.game.score,
            "inset": bird.inset,
            "cause": cause,
        })
    }
}
