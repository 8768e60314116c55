//! The two games: serving, steering and the speed.

use std::collections::VecDeque;

use nearmiss_runtime::view::prelude::*;

use crate::court::{Court, PADDLE, PADDLE_SIZE, PADDLE_Y, RADIUS, ROOM};
use crate::rules::Rules;

/// In pixels a frame.
const PADDLE_SPEED: f32 = 3.0;
/// Where each court's origin is on the screen.
pub const CORNERS: [Vec2; 2] = [vec2(8.0, 34.0), vec2(168.0, 34.0)];
/// In frames.
const SERVE_TIME: u32 = 40;
const TRAIL_TIME: usize = 8;
/// The least share of its speed that a ball has up or down, so that it always comes back.
const LEAST_SLOPE: f32 = 0.35;

#[derive(Clone)]
pub struct Side {
    pub court: Court,
    /// The ball's path in each of the last few frames.
    pub trail: VecDeque<Vec<Vec2>>,
    pub lost: u32,
    /// How often a step has cleared a solid.
    pub tunnels: usize,
    /// How often the ball has been pushed out of the far side of a wall.
    pub pushed_through: usize,
    /// The totals when the speed last changed.
    earlier: (u32, u32, usize),
    /// Frames until the ball leaves the paddle.
    wait: u32,
    rng: Rng,
    /// How far from its middle the paddle means to take the ball, when it plays by itself.
    aim: f32,
}

#[derive(Clone)]
pub struct Breakout {
    /// The naive game, and then the swept one.
    pub sides: [Side; 2],
    pub rules: Rules,
    pub is_automatic: bool,
    speed: f32,
}

impl Side {
    fn update(&mut self, speed: f32, move_ball: fn(&mut Court)) {
        let court = &mut self.court;
        court.path = vec![court.ball.center()];
        if self.wait > 0 {
            self.wait -= 1;
            court.ball = Circle::new(court.solids[PADDLE].center() - Vec2::Y * 6.0, RADIUS);
            court.velocity = vec2(self.aim, -12.0).normalize() * speed;
            return self.trail.clear();
        }
        let mut way = court.velocity.normalize_or(Vec2::NEG_Y);
        way.y = way.y.abs().max(LEAST_SLOPE).copysign(way.y);
        court.velocity = way.normalize() * speed;
        let marks = court.tunnels.len();
        move_ball(court);
        self.tunnels += court.tunnels.len() - marks;
        let center = court.ball.center();
        let is_beyond_a_wall = center.y < ROOM.bottom() && !point_in_rect(center, ROOM);
        if is_beyond_a_wall && court.tunnels.len() == marks {
            self.pushed_through += 1;
            court.tunnels.push(ROOM.closest_point(center));
        }

        // Only the latest marks are kept.
        court.tunnels.drain(..court.tunnels.len().saturating_sub(5));
        self.trail.push_front(court.path.clone());
        self.trail.truncate(TRAIL_TIME);
        if way.y > 0.0 && court.velocity.y < 0.0 {
            self.aim = self.rng.range(-10..11) as f32;
        }
        if !point_in_rect(court.ball.center(), ROOM) {
            (self.lost, self.wait) = (self.lost + 1, SERVE_TIME);
        }
        if court.bricks().is_empty() {
            court.lay_bricks();
            self.wait = SERVE_TIME;
        }
    }

    /// Under where the ball will come down, if no brick turns it.
    fn best_paddle(&self) -> f32 {
        let (ball, velocity) = (self.court.ball.center(), self.court.velocity);
        if self.wait > 0 || velocity.y <= 0.0 {
            return self.paddle();
        }
        let frames = (PADDLE_Y - PADDLE_SIZE.y / 2.0 - RADIUS - ball.y).max(0.0) / velocity.y;
        // The walls fold the ball's straight line back into the room.
        let width = ROOM.width() - 2.0 * RADIUS;
        let unfolded = (ball.x - RADIUS + velocity.x * frames).rem_euclid(2.0 * width);
        let wanted = RADIUS + width - (unfolded - width).abs() + self.aim;
        self.paddle() + (wanted - self.paddle()) / frames.max(1.0)
    }

    /// The score, the balls lost, and the tunnels of both kinds.
    fn totals(&self) -> (u32, u32, usize) {
        let tunnels = self.tunnels + self.pushed_through;
        (self.court.score, self.lost, tunnels)
    }

    /// The same, at the present speed.
    pub fn counts(&self) -> (u32, u32, usize) {
        let (now, earlier) = (self.totals(), self.earlier);
        (now.0 - earlier.0, now.1 - earlier.1, now.2 - earlier.2)
    }

    pub fn paddle(&self) -> f32 {
        self.court.solids[PADDLE].center().x
    }

    fn put_paddle(&mut self, x: f32) {
        let x = x.clamp(PADDLE_SIZE.x / 2.0, ROOM.right() - PADDLE_SIZE.x / 2.0);
        self.court.solids[PADDLE] = Rect::from_center(vec2(x, PADDLE_Y), PADDLE_SIZE);
    }
}

impl Breakout {
    pub fn ready(rng: Rng, rules: Rules) -> Self {
        let side = Side {
            court: Court::new(),
            trail: VecDeque::new(),
            lost: 0,
            tunnels: 0,
            pushed_through: 0,
            earlier: (0, 0, 0),
            wait: SERVE_TIME,
            rng,
            aim: 7.0,
        };
        Self {
            sides: [side.clone(), side],
            rules,
            is_automatic: true,
            speed: 0.0,
        }
    }

    /// A new speed starts a new count.
    pub fn set_speed(&mut self, speed: f32) {
        for side in self.sides.iter_mut().filter(|_| speed != self.speed) {
            side.earlier = side.totals();
            side.court.tunnels.clear();
        }
        self.speed = speed;
    }

    pub fn play(&mut self, input: &Input, is_sliding: bool) {
        let is_dragged =
            !is_sliding && input.held(Key::Mouse) && point_in_rect(input.pointer(), AREA);
        if is_dragged || input.arrows().x != 0.0 {
            self.is_automatic = false;
        } else if input.pressed(Key::Space) {
            self.is_automatic = true;
        }
        let by_hand = if is_dragged {
            input.pointer().x % (CORNERS[1].x - CORNERS[0].x) - CORNERS[0].x
        } else {
            self.sides[1].paddle() + input.arrows().x * PADDLE_SPEED
        };
        let movers = [Court::move_naively, self.rules.move_ball];
        for (side, move_ball) in self.sides.iter_mut().zip(movers) {
            side.put_paddle(if self.is_automatic {
                side.best_paddle()
            } else {
                by_hand
            });
            side.update(self.speed, move_ball);
        }
    }
}
