//! The game: one pitch after another, each judged by the colours that it meets.

use nearmiss::{Vec2, point_in_rect};
use nearmiss_runtime::Rng;

use crate::area::Area;
use crate::ball::Ball;
use crate::bat::{self, Bat};
use crate::field::{Field, Look};
use crate::image::Pixel;
use crate::score::{Call, Score};
use crate::tuning::{CALL_PAUSE, FIELD, LONGEST_FLIGHT, MOUND, WIND_UP};

/// What a random area draws from.
const LUCKY_DIP: [Call; 6] = [
    Call::Out,
    Call::Out,
    Call::Hit(1),
    Call::Hit(2),
    Call::Hit(3),
    Call::Hit(4),
];

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Ready,
    WindUp,
    Flight,
    Called(Call),
    GameOver,
}

#[derive(Clone)]
pub struct Game {
    pub state: State,
    /// How many frames the state has lasted.
    pub frames: u32,
    pub field: Field,
    pub bat: Bat,
    pub ball: Ball,
    pub score: Score,
    /// What the ball saw in its last step, and the pixel of the bat if it met that.
    pub look: Option<Look>,
    pub contact: Option<Pixel>,
    /// Everywhere that the ball has been since the pitch.
    pub trail: Vec<Vec2>,
    rng: Rng,
}

impl Game {
    pub fn new(field: Field, bat: Bat, rng: Rng) -> Self {
        Self {
            state: State::Ready,
            frames: 0,
            field,
            bat,
            ball: Ball {
                position: MOUND,
                ..Ball::default()
            },
            score: Score::default(),
            look: None,
            contact: None,
            trail: Vec::new(),
            rng,
        }
    }

    pub fn update(&mut self, pressed: bool) {
        self.frames += 1;
        self.bat.update(pressed && self.state == State::Flight);
        match self.state {
            State::Ready | State::GameOver if pressed => {
                self.score = Score::default();
                self.wind_up();
            }
            State::WindUp if self.frames == WIND_UP => self.enter(State::Flight),
            State::Flight => self.fly(),
            State::Called(_) if self.frames == CALL_PAUSE => {
                self.score.settle();
                if self.score.outs == 3 {
                    self.enter(State::GameOver);
                } else {
                    self.wind_up();
                }
            }
            _ => {}
        }
    }

    fn wind_up(&mut self) {
        self.ball = Ball::pitch(&mut self.rng);
        self.bat.swing = None;
        self.look = None;
        self.trail = vec![MOUND];
        self.enter(State::WindUp);
    }

    fn fly(&mut self) {
        self.contact = self.bat.meets(&self.ball);
        if let Some(pixel) = self.contact {
            bat::hit(&mut self.ball, pixel);
            self.look = None;
        } else if let Some(call) = self.step().or_else(|| self.dead_ball()) {
            let call = self.score.count(call);
            self.enter(State::Called(call));
        }
        self.trail.push(self.ball.position);
    }

    /// Looks first, and only then moves. Gives a call if the step ends the play.
    fn step(&mut self) -> Option<Call> {
        let from = self.ball.position;
        let look = self.field.look(from, from + self.ball.velocity());
        let mut call = None;
        match look.found {
            None => self.ball.advance(),
            Some((pixel, wall @ (Area::Obstacle | Area::Bat))) => {
                let just_before = *look.open.last().unwrap_or(&pixel);
                self.ball.bounce(self.field.normal(just_before, wall));
            }
            Some((pixel, area)) => {
                self.ball.position = self.field.nearest_point(pixel, from);
                call = self.judge(area);
            }
        }
        self.look = Some(look);
        call
    }

    fn judge(&mut self, area: Area) -> Option<Call> {
        Some(match area {
            Area::Strike | Area::Ball if self.ball.was_hit => Call::Foul,
            Area::Ball if self.bat.swing.is_none() => Call::Ball,
            Area::Strike | Area::Ball => Call::Strike,
            Area::Foul => Call::Foul,
            Area::Out => Call::Out,
            Area::Single => Call::Hit(1),
            Area::Double => Call::Hit(2),
            Area::Triple => Call::Hit(3),
            Area::HomeRun => Call::Hit(4),
            Area::Random => LUCKY_DIP[self.rng.range(0..LUCKY_DIP.len() as i32) as usize],
            Area::Obstacle | Area::Bat => return None,
        })
    }

    /// Ends a play that no area has ended. A hit that stops on open ground is a single. A ball
    /// that leaves the field, or is trapped, counts as if it had met a `ball` area.
    fn dead_ball(&mut self) -> Option<Call> {
        if !point_in_rect(self.ball.position, FIELD) || self.frames >= LONGEST_FLIGHT {
            self.judge(Area::Ball)
        } else if self.ball.speed == 0.0 {
            Some(Call::Hit(1))
        } else {
            None
        }
    }

    fn enter(&mut self, state: State) {
        self.state = state;
        self.frames = 0;
    }
}
