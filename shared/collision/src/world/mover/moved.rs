use alloc::vec::Vec;

use crate::{Id, Vec2};

/// How a move went.
///
/// A floor faces up, and is no steeper than 45° or a [`Walker`](crate::Walker)'s own limit. A ceiling faces
/// down as squarely as 45°, and all else is a wall. A mover is *on* one if it ends against it, and was not
/// moving away from it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Moved {
    /// How far the shape really went, with any push out of a wall.
    pub offset: Vec2,
    /// What it ran into, in that order.
    pub bumps: Vec<Bump>,
    /// Whether it ended on a floor.
    pub on_floor: bool,
    /// Whether it ended against a wall.
    pub on_wall: bool,
    /// Whether it ended against a ceiling.
    pub on_ceiling: bool,
    /// Whether a platform has left it no room. It is then inside that platform until its next move.
    pub crushed: bool,
}

/// A surface that a mover ran into.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bump {
    /// The shape or the tile map.
    pub id: Id,
    /// In a tile map, the column and the row.
    pub tile: Option<(u32, u32)>,
    /// Straight out of the surface. Its length is 1.
    pub normal: Vec2,
}

impl Moved {
    /// Adds a further move to this one.
    pub(in crate::world) fn extend(&mut self, next: Self) {
        let mut bumps = core::mem::take(&mut self.bumps);
        next.bumps.iter().for_each(|&bump| note(&mut bumps, bump));
        *self = Self {
            offset: self.offset + next.offset,
            bumps,
            ..next
        };
    }
}

/// Adds `bump` to the list, unless that surface is in it.
#[inline]
pub(super) fn note(bumps: &mut Vec<Bump>, bump: Bump) {
    let is_same = |old: &Bump| {
        (old.id, old.tile) == (bump.id, bump.tile) && old.normal.dot(bump.normal) > 0.99
    };
    if !bumps.iter().any(is_same) {
        bumps.push(bump);
    }
}
