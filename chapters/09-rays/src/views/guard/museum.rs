//! The game: take three gems, and get back to the door unseen.

use nearmiss::taught::{circle_rect_contact, circles_contact};
use nearmiss_runtime::view::prelude::*;

use crate::sight;

pub const FLOOR: Rect = Rect::new(8.0, 24.0, 304.0, 192.0);
pub const DOOR: Rect = Rect::new(8.0, 184.0, 20.0, 32.0);
/// Everything that blocks a thief or a look.
pub const COVER: &[Shape] = &[
    Shape::Rect(Rect::new(56.0, 140.0, 12.0, 76.0)),
    Shape::Rect(Rect::new(56.0, 60.0, 60.0, 24.0)),
    Shape::Rect(Rect::new(236.0, 112.0, 76.0, 12.0)),
    Shape::Circle(Circle::new(vec2(140.0, 150.0), 13.0)),
    Shape::Circle(Circle::new(vec2(190.0, 84.0), 13.0)),
    Shape::Capsule(Capsule::new(vec2(200.0, 180.0), vec2(226.0, 156.0), 8.0)),
];
const GEMS: [Vec2; 3] = [vec2(86.0, 42.0), vec2(292.0, 44.0), vec2(288.0, 196.0)];
/// The two ends of each guard's walk.
const ROUNDS: [[Vec2; 2]; 2] = [
    [vec2(160.0, 50.0), vec2(160.0, 196.0)],
    [vec2(290.0, 84.0), vec2(226.0, 54.0)],
];
/// In pixels a frame.
const THIEF_SPEED: f32 = 1.3;
const GUARD_SPEED: f32 = 0.45;
/// In radians a frame.
const TURN_SPEED: f32 = 0.025;
/// How many frames a thief can be seen for.
pub const PATIENCE: u32 = 24;

#[derive(Clone, Copy)]
pub struct Guard {
    pub eye: Vec2,
    pub facing: Vec2,
    round: [Vec2; 2],
}

#[derive(Clone)]
pub struct Museum {
    pub thief: Circle,
    pub guards: [Guard; 2],
    pub gems: Vec<Vec2>,
    /// Goes up each frame that the thief is seen, and otherwise down.
    pub alarm: u32,
}

impl Guard {
    pub fn sees(self, thief: Circle) -> bool {
        sight::sees(self.eye, self.facing, thief.center(), COVER)
    }

    /// Turns to face the far end of the round, and then walks there.
    fn patrol(&mut self) {
        let way = (self.round[1] - self.round[0]).normalize();
        if self.facing.dot(way) < 0.999 {
            self.facing = Vec2::from_angle(TURN_SPEED).rotate(self.facing).normalize();
            return;
        }
        (self.facing, self.eye) = (way, self.eye.move_towards(self.round[1], GUARD_SPEED));
        if self.eye == self.round[1] {
            self.round.reverse();
        }
    }
}

impl Museum {
    pub fn closed_for_the_night() -> Self {
        let guard = |round: [Vec2; 2]| Guard {
            eye: round[0],
            facing: (round[1] - round[0]).normalize(),
            round,
        };
        Self {
            thief: Circle::new(vec2(34.0, 196.0), 5.0),
            guards: ROUNDS.map(guard),
            gems: GEMS.to_vec(),
            alarm: 0,
        }
    }

    pub fn play(&mut self, input: &Input) {
        if self.is_caught() || self.has_escaped() {
            if input.pressed(Key::Space) || input.click().is_some() {
                *self = Self::closed_for_the_night();
            }
            return;
        }
        self.sneak(input);
        self.gems
            .retain(|&gem| !circles_overlap(self.thief, Circle::new(gem, 6.0)));
        self.guards.iter_mut().for_each(Guard::patrol);
        let is_seen = self.guards.iter().any(|guard| guard.sees(self.thief));
        self.alarm = self
            .alarm
            .saturating_add_signed(if is_seen { 1 } else { -1 });
    }

    fn sneak(&mut self, input: &Input) {
        let is_led = input.held(Key::Mouse) && point_in_rect(input.pointer(), AREA);
        let wanted = if is_led {
            input.pointer() - self.thief.center()
        } else {
            input.arrows() * THIEF_SPEED
        };
        self.thief = self.thief.moved(wanted.clamp_length_max(THIEF_SPEED));
        for shape in COVER {
            let contact = match *shape {
                Shape::Rect(wall) => circle_rect_contact(self.thief, wall),
                Shape::Circle(pillar) => circles_contact(self.thief, pillar),
                Shape::Capsule(bench) => {
                    let nearest = bench.spine().closest_point(self.thief.center());
                    circles_contact(self.thief, Circle::new(nearest, bench.radius()))
                }
                _ => None,
            };
            if let Some(contact) = contact {
                self.thief = self.thief.moved(contact.normal * contact.depth);
            }
        }
        let room = FLOOR.grown(-self.thief.radius());
        self.thief = Circle::new(room.closest_point(self.thief.center()), self.thief.radius());
    }

    pub fn is_caught(&self) -> bool {
        self.alarm >= PATIENCE
    }

    pub fn has_escaped(&self) -> bool {
        self.gems.is_empty() && point_in_rect(self.thief.center(), DOOR)
    }
}
