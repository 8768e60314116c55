use std::ops::RangeInclusive;

use nearmiss::{Circle, Rect, Vec2};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// The whole numbers that a random case is made from.
///
/// A failing case is simplified by making it again from smaller rolls. So however it is simplified,
/// it is still a case that the exercise could have made.
pub struct Dice {
    /// With no generator, the rolls come from `script`.
    generator: Option<Pcg32>,
    script: Vec<i32>,
    pub(crate) rolls: Vec<i32>,
}

impl Dice {
    pub(crate) fn seeded(seed: u64) -> Self {
        Self {
            generator: Some(Pcg32::seed_from_u64(seed)),
            ..Self::scripted(Vec::new())
        }
    }

    pub(crate) fn scripted(script: Vec<i32>) -> Self {
        Self {
            generator: None,
            script,
            rolls: Vec::new(),
        }
    }

    /// A whole number. The nearer to zero, the simpler.
    pub fn int(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (low, high) = range.into_inner();
        let roll = match &mut self.generator {
            Some(generator) => low + (generator.next_u32() % (high.abs_diff(low) + 1)) as i32,
            None => self
                .script
                .get(self.rolls.len())
                .unwrap_or(&0)
                .to_owned()
                .clamp(low, high),
        };
        self.rolls.push(roll);
        roll
    }

    /// A whole number, as an `f32`.
    pub fn number(&mut self, range: RangeInclusive<i32>) -> f32 {
        self.int(range) as f32
    }

    /// A point with both coordinates in `range`.
    pub fn point(&mut self, range: RangeInclusive<i32>) -> Vec2 {
        Vec2::new(self.number(range.clone()), self.number(range))
    }

    /// A rectangle with its corner's coordinates in `place`, and its sides in `size`.
    pub fn rect(&mut self, place: RangeInclusive<i32>, size: RangeInclusive<i32>) -> Rect {
        let (corner, size) = (self.point(place), self.point(size));
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// A circle with its centre's coordinates in `place`.
    pub fn circle(&mut self, place: RangeInclusive<i32>, radius: RangeInclusive<i32>) -> Circle {
        Circle::new(self.point(place), self.number(radius))
    }

    /// Up to `most` things, each made by `make`.
    pub fn list<T>(&mut self, most: i32, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.int(0..=most)).map(|_| make(self)).collect()
    }
}

/// Less is simpler.
pub(crate) fn complexity(rolls: &[i32]) -> (usize, u32) {
    (
        rolls.len(),
        rolls.iter().map(|roll| roll.unsigned_abs()).sum(),
    )
}

/// Scripts that are a little simpler than `rolls`.
pub(crate) fn simpler(rolls: &[i32]) -> Vec<Vec<i32>> {
    let stepped = |places: &[usize]| {
        let mut script = rolls.to_vec();
        places
            .iter()
            .for_each(|&at| script[at] -= script[at].signum());
        script
    };
    let (mut scripts, count) = (Vec::new(), rolls.len());
    for a in 0..count {
        scripts.push(stepped(&[a]));
        for b in a + 1..count {
            // If `a` is the length of a list, this takes out an item that starts at `b`.
            for end in b + 1..=count.min(b + 4) {
                let mut script = stepped(&[a]);
                script.drain(b..end);
                scripts.push(script);
            }
            // Edges that touch must move together, or they would stop touching.
            scripts.push(stepped(&[a, b]));
            scripts.extend((b + 1..count).map(|c| stepped(&[a, b, c])));
        }
    }
    scripts
}
