use nearmiss::{Rect, Vec2};

/// How a game stands, for the shell that is playing it live. None of this changes the game.
#[derive(Default)]
pub struct Status {
    /// Whether it has ended, and nothing will move until a click or the space bar starts it again.
    /// The shell ignores those for a second, and records none of the wait.
    pub is_over: bool,
    /// Whether a finger must act the moment that it comes down, so that it cannot scroll the page.
    pub wants_taps: bool,
    /// The boxes of whoever is worth watching. A ghost shows where another run has them.
    pub actors: Vec<Rect>,
    /// The point that leaves a trail, if that is not the middle of the first actor.
    pub trail: Option<Vec2>,
    /// The place in the world that is at the picture's top left corner.
    pub camera: Vec2,
}
