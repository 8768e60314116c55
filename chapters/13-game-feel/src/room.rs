//! One room's shapes.

use nearmiss_robot::tuning::{SCREEN, TILE};
use nearmiss_runtime::view::prelude::*;

use crate::ground::Ground;
use crate::lift::Lift;
use crate::rooms::Plan;
use crate::switches::{ONE_WAY, SLOPES};

/// Beyond each side of the screen.
const WALLS: [Rect; 2] = [
    Rect::new(0.0, -SCREEN.y, -TILE, 3.0 * SCREEN.y),
    Rect::new(SCREEN.x, -SCREEN.y, TILE, 3.0 * SCREEN.y),
];

#[derive(Clone, Default)]
pub struct Room {
    pub blocks: Vec<Rect>,
    pub planks: Vec<Rect>,
    /// Each goes from left to right.
    pub slopes: Vec<Segment>,
    /// Each from its base to its tip, down the middle of its tile.
    pub spikes: Vec<Segment>,
    pub lifts: Vec<Lift>,
    /// The middle of the bottom of a tile.
    pub start: Vec2,
    pub flag: Vec2,
}

impl Room {
    pub fn new(plan: &Plan) -> Self {
        let mut room = Self {
            lifts: plan.lifts.to_vec(),
            ..Self::default()
        };
        let first_row = (SCREEN.y / TILE) as i32 - plan.rows.len() as i32;
        for (row, text) in (first_row..).zip(plan.rows) {
            for (column, letter) in (0..).zip(text.chars()) {
                room.add(letter, vec2(column as f32, row as f32) * TILE);
            }
        }
        room
    }

    fn add(&mut self, letter: char, corner: Vec2) {
        let at = |x, y| corner + vec2(x, y) * TILE;
        match letter {
            '#' => self.blocks.push(Rect::from_corners(corner, corner + TILE)),
            '=' => self
                .planks
                .push(Rect::from_corners(at(0.0, 0.0), at(1.0, 0.25))),
            '/' => self.slopes.push(Segment::new(at(0.0, 1.0), at(2.0, 0.0))),
            '\\' => self.slopes.push(Segment::new(at(0.0, 0.0), at(2.0, 1.0))),
            '^' => self.spikes.push(Segment::new(at(0.5, 1.0), at(0.5, 0.5))),
            'v' => self.spikes.push(Segment::new(at(0.5, 0.0), at(0.5, 0.5))),
            'P' => self.start = at(0.5, 1.0),
            'G' => self.flag = at(0.5, 1.0),
            _ => {}
        }
    }

    /// With its switch off, a plank or a slope is just a block.
    pub fn ground(&self, switches: Switches, is_dropping: bool) -> Ground {
        let mut ground = Ground::default();
        let lifts = self.lifts.iter().map(|lift| &lift.rect);
        (ground.solids).extend(self.blocks.iter().chain(&WALLS).chain(lifts));
        if !switches.on(ONE_WAY) {
            ground.solids.extend(&self.planks);
        } else if !is_dropping {
            ground.planks.extend(&self.planks);
        }
        if switches.on(SLOPES) {
            ground.slopes.extend(&self.slopes);
        } else {
            ground
                .solids
                .extend(self.slopes.iter().map(|slope| slope.bounds()));
        }
        ground
    }
}

/// The box that hurts, which is smaller than the picture.
pub fn danger(spikes: Segment) -> Rect {
    Rect::from_corners(
        spikes.start() - Vec2::X * 13.0,
        spikes.at(0.75) + Vec2::X * 13.0,
    )
}
