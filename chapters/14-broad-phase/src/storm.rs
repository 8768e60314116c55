//! The toy: a ship sprays bullets at a swarm. Half of the boxes are bullets, and half are drones.

use nearmiss::{Rect, Vec2, point_in_rect};
use nearmiss_runtime::{Input, Key, Rng};

/// Where the world's (0, 0) is on the screen. Half of the world is at negative numbers.
pub const ORIGIN: Vec2 = Vec2::new(160.0, 120.0);
pub const WORLD: Rect = Rect::new(-160.0, -104.0, 320.0, 186.0);
/// In pixels a frame.
const SHIP_SPEED: f32 = 1.5;
const BULLET_SPEED: f32 = 1.5;
const DRONE_SPEED: f32 = 0.5;
/// In frames.
const FLASH_TIME: u32 = 8;

#[derive(Clone, Copy)]
pub struct Thing {
    pub position: Vec2,
    velocity: Vec2,
    /// Frames left of showing that it has been hit.
    pub flash: u32,
}

#[derive(Clone)]
pub struct Storm {
    pub ship: Vec2,
    /// Bullets are at the even indices, and drones at the odd.
    pub things: Vec<Thing>,
    /// Hits of a bullet on a drone, and of like on like.
    pub score: u32,
    pub bumps: u32,
    rng: Rng,
}

pub fn is_bullet(index: usize) -> bool {
    index.is_multiple_of(2)
}

impl Storm {
    pub fn new(rng: Rng) -> Self {
        Self {
            ship: Vec2::ZERO,
            things: Vec::new(),
            score: 0,
            bumps: 0,
            rng,
        }
    }

    pub fn resize(&mut self, count: usize) {
        self.things.truncate(count);
        for index in self.things.len()..count {
            let share = Vec2::new(
                self.rng.range(0..1000) as f32,
                self.rng.range(0..1000) as f32,
            ) / 1000.0;
            let position = WORLD.top_left() + WORLD.size() * share;
            let velocity = if is_bullet(index) {
                (position - self.ship).normalize_or(Vec2::X) * BULLET_SPEED
            } else {
                self.any_way() * DRONE_SPEED
            };
            self.things.push(Thing {
                position,
                velocity,
                flash: 0,
            });
        }
    }

    fn any_way(&mut self) -> Vec2 {
        Vec2::new(
            self.rng.range(-100..101) as f32,
            self.rng.range(-100..101) as f32,
        )
        .normalize_or(Vec2::X)
    }

    /// The more there are, the smaller they are.
    pub fn size(&self, index: usize) -> Vec2 {
        let drone = match self.things.len() {
            ..=200 => 8.0,
            201..=1000 => 4.0,
            _ => 2.0,
        };
        Vec2::splat(if is_bullet(index) { drone / 2.0 } else { drone })
    }

    pub fn boxes(&self) -> Vec<Rect> {
        let things = self.things.iter().enumerate();
        things
            .map(|(index, thing)| Rect::from_center(thing.position, self.size(index)))
            .collect()
    }

    pub fn grabs(&self, point: Vec2) -> bool {
        (point - ORIGIN).distance(self.ship) < 24.0
    }

    pub fn advance(&mut self, input: &Input, is_sliding: bool) {
        let pointer = input.pointer() - ORIGIN;
        let is_led = input.held(Key::Mouse) && !is_sliding && point_in_rect(pointer, WORLD);
        self.ship = if is_led {
            pointer
        } else {
            WORLD.closest_point(self.ship + input.arrows() * SHIP_SPEED)
        };
        for index in 0..self.things.len() {
            let thing = &mut self.things[index];
            thing.flash = thing.flash.saturating_sub(1);
            thing.position += thing.velocity;
            let inside = WORLD.closest_point(thing.position);
            if inside != thing.position && is_bullet(index) {
                let way = self.any_way();
                self.things[index] = Thing {
                    position: self.ship + way * 16.0,
                    velocity: way * BULLET_SPEED,
                    flash: 0,
                };
            } else if inside != thing.position {
                thing.velocity = Vec2::select(
                    inside.cmpeq(thing.position),
                    thing.velocity,
                    -thing.velocity,
                );
            }
        }
    }

    /// The order of the pairs makes no difference, so every method plays the same game.
    pub fn strike(&mut self, pairs: &[(usize, usize)]) {
        for &(a, b) in pairs {
            if is_bullet(a) == is_bullet(b) {
                self.bumps = self.bumps.saturating_add(1);
                continue;
            }
            let drone = &mut self.things[if is_bullet(a) { b } else { a }];
            self.score = self.score.saturating_add(u32::from(drone.flash == 0));
            drone.flash = FLASH_TIME;
        }
    }
}
