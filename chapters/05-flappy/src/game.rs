//! What happens in a frame.

use nearmiss::{Rect, Vec2, rects_overlap};

use crate::bird::Bird;
use crate::pipes::{Gaps, Pipe};
use crate::rules::Rules;
use crate::tuning::{
    BIRD_SIZE, FLAP_VELOCITY, GRAVITY, PIPE_END_X, PIPE_INTERVAL, PIPE_SPACING, PIPE_START_X,
    PIPE_VELOCITY, SCREEN,
};

// ANCHOR: state
#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Play,
    GameOver(Cause),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Ground,
    Pipe(Pipe),
}
// ANCHOR_END: state

#[derive(Clone)]
pub struct Game {
    pub state: State,
    pub bird: Bird,
    pub pipes: Vec<Pipe>,
    pub score: u32,
    /// The best score since the program started.
    pub best: u32,
    /// How many frames of this game have been played.
    pub frames: u32,
    pub rules: Rules,
    gaps: Gaps,
}

impl Game {
    pub fn new(gaps: Gaps, inset: f32, rules: Rules) -> Self {
        Self {
            state: State::Play,
            bird: Bird::new(inset),
            pipes: Vec::new(),
            score: 0,
            best: 0,
            frames: 0,
            rules,
            gaps,
        }
    }

    pub fn update(&mut self, flap: bool) {
        match self.state {
            State::Play => self.play(flap),
            State::GameOver(_) if flap => self.start_again(),
            State::GameOver(_) => {}
        }
    }

    fn play(&mut self, flap: bool) {
        if flap {
            self.bird.velocity.y = FLAP_VELOCITY;
        }
        self.add_pipes();
        self.pipes.retain(|pipe| pipe.position.x > PIPE_END_X);
        self.move_everything();
        self.bird.velocity.y += GRAVITY;
        match self.crash() {
            Some(cause) => self.state = State::GameOver(cause),
            None => self.count_score(),
        }
        self.frames += 1;
    }

    fn add_pipes(&mut self) {
        if self.frames.is_multiple_of(PIPE_INTERVAL) {
            let y = self.gaps.upper_y(self.frames / PIPE_INTERVAL);
            for (y, is_upper) in [(y, true), (y + PIPE_SPACING, false)] {
                let position = Vec2::new(PIPE_START_X, y);
                self.pipes.push(Pipe { position, is_upper });
            }
        }
    }

    fn move_everything(&mut self) {
        for pipe in &mut self.pipes {
            pipe.position += PIPE_VELOCITY;
        }
        self.bird.position += self.bird.velocity;
        (self.rules.stop_at_ceiling)(&mut self.bird);
    }

    // ANCHOR: crash
    fn crash(&self) -> Option<Cause> {
        if self.bird.position.y >= SCREEN.y {
            return Some(Cause::Ground);
        }
        for &pipe in &self.pipes {
            if rects_overlap(self.bird_hitbox(), pipe.hitbox()) {
                return Some(Cause::Pipe(pipe));
            }
        }
        None
    }
    // ANCHOR_END: crash

    /// A pair scores on the one frame in which it gets wholly behind the bird.
    fn count_score(&mut self) {
        let line = self.bird.picture().left();
        for pipe in &self.pipes {
            let now = pipe.hitbox().right();
            let before = now - PIPE_VELOCITY.x;
            if pipe.is_upper && before > line && now <= line {
                self.score += 1;
            }
        }
    }

    pub fn bird_hitbox(&self) -> Rect {
        (self.rules.hitbox)(self.bird.position, BIRD_SIZE, self.bird.inset)
    }

    /// The random numbers carry on, so the next game has new gaps.
    fn start_again(&mut self) {
        *self = Self {
            best: self.best,
            ..Self::new(self.gaps.clone(), self.bird.inset, self.rules)
        };
    }
}
