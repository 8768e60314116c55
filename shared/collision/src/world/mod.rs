//! A world: shapes and tile maps in layers, and things that move among them.

mod body;
mod layers;
mod mover;
mod moving;
mod queries;
mod tree;
mod triggers;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

pub use layers::Layers;
pub use mover::{Bump, Moved, Walker};
pub use triggers::TriggerEvent;

use crate::{Shape, TileMap, Vec2};
use body::Body;
use tree::Tree;
use triggers::Watch;

/// The name of a shape or a tile map in a [`World`]. Once that is removed, it never names another.
/// Of two, the older is the less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id {
    /// How many were inserted before it.
    serial: u64,
    /// Where it is kept. A slot is used again.
    slot: u32,
}

/// Shapes and tile maps, each on some [`Layers`], and the means to move among them and to search them.
///
/// ```
/// # use nearmiss::*;
/// let mut world = World::default();
/// world.insert(Rect::new(100.0, 0.0, 4.0, 200.0), Layers::ALL);
/// let hero = world.insert(Circle::new(Vec2::new(50.0, 50.0), 8.0), Layers::ALL);
///
/// // It stops at the wall, and slides down it.
/// let moved = world.move_and_slide(hero, Vec2::new(500.0, 30.0), Layers::ALL);
/// assert_eq!(moved.offset, Vec2::new(42.0, 30.0));
/// assert!(moved.on_wall);
/// ```
///
/// A method that is given the [`Id`] of something that has been removed does nothing. No answer depends on
/// the order of insertion, except that of two things that are hit alike, the older is named.
#[derive(Clone, Default)]
pub struct World {
    bodies: Vec<Option<Body>>,
    /// The slots of `bodies` that are empty.
    vacant: Vec<u32>,
    inserted: u64,
    solids: Tree,
    triggers: Tree,
    watch: Watch,
}

impl World {
    /// Adds a solid shape on `layers`.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let post = world.insert(Circle::new(Vec2::ZERO, 5.0), Layers::bit(0));
    /// assert_eq!(world.overlapping(&Vec2::ZERO.into(), Layers::ALL), [post]);
    /// ```
    pub fn insert(&mut self, shape: impl Into<Shape>, layers: Layers) -> Id {
        self.add(Body::new(shape.into(), layers))
    }

    /// Adds a whole tile map on `layers`.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let floor = TileMap::from_fn(40, 30, Vec2::splat(16.0), |_, row| row == 29);
    /// let map = world.insert_tiles(floor, Layers::bit(0));
    /// assert_eq!(world.overlapping(&Vec2::new(50.0, 470.0).into(), Layers::ALL), [map]);
    /// ```
    pub fn insert_tiles(&mut self, tiles: TileMap, layers: Layers) -> Id {
        let mut body = Body::new(tiles.bounds().into(), layers);
        body.tiles = Some(Box::new(tiles));
        self.add(body)
    }

    /// Takes a shape, a trigger or a tile map out of the world.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let crate_ = world.insert(Rect::new(0.0, 0.0, 16.0, 16.0), Layers::ALL);
    /// world.remove(crate_);
    /// assert_eq!(world.shape(crate_), None);
    /// ```
    pub fn remove(&mut self, id: Id) {
        if self.body(id).is_some() {
            self.solids.remove(id.slot);
            self.triggers.remove(id.slot);
            self.bodies[id.slot as usize] = None;
            self.vacant.push(id.slot);
        }
    }

    /// A shape or a trigger, where it is now. For a tile map, call [`Self::tiles`].
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let hero = world.insert(Rect::new(0.0, 0.0, 16.0, 16.0), Layers::ALL);
    /// world.move_and_slide(hero, Vec2::new(3.0, 0.0), Layers::ALL);
    /// assert_eq!(world.shape(hero), Some(&Rect::new(3.0, 0.0, 16.0, 16.0).into()));
    /// ```
    #[inline]
    pub fn shape(&self, id: Id) -> Option<&Shape> {
        self.body(id)
            .filter(|body| body.tiles.is_none())
            .map(|body| &body.shape)
    }

    /// Every shape and trigger, as for drawing them.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let spot = world.insert(Vec2::ZERO, Layers::ALL);
    /// assert!(world.shapes().eq([(spot, &Shape::Point(Vec2::ZERO))]));
    /// ```
    pub fn shapes(&self) -> impl Iterator<Item = (Id, &Shape)> {
        let bodies = self.bodies.iter().flatten();
        bodies
            .filter(|body| body.tiles.is_none())
            .map(|body| (body.id, &body.shape))
    }

    /// Replaces a shape, to turn it, resize it or put it somewhere else. Nothing stands in its way. If it
    /// is then inside something, its next move pushes it out. A tile map is left as it is.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let hero = world.insert(Rect::new(0.0, 0.0, 16.0, 32.0), Layers::ALL);
    /// let crouching = Rect::new(0.0, 16.0, 16.0, 16.0);
    /// world.set_shape(hero, crouching);
    /// assert_eq!(world.shape(hero), Some(&crouching.into()));
    /// ```
    pub fn set_shape(&mut self, id: Id, shape: impl Into<Shape>) {
        if let Some(body) = self.body_mut(id).filter(|body| body.tiles.is_none()) {
            (body.shape, body.travel) = (shape.into(), None);
            if body.hits != Layers::NONE {
                body.travel();
            }
            self.changed(id, Vec2::ZERO);
        }
    }

    /// A tile map, as it is now.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let map = world.insert_tiles(TileMap::from_fn(4, 4, Vec2::ONE, |_, _| true), Layers::ALL);
    /// assert!(world.tiles(map).is_some_and(|tiles| tiles.is_solid(3, 3)));
    /// ```
    pub fn tiles(&self, id: Id) -> Option<&TileMap> {
        self.body(id)?.tiles.as_deref()
    }

    /// Makes one tile of a tile map solid or empty.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let map = world.insert_tiles(TileMap::from_fn(4, 4, Vec2::ONE, |_, _| true), Layers::ALL);
    /// world.set_tile(map, 2, 0, false);
    /// assert!(world.overlapping(&Vec2::new(2.5, 0.5).into(), Layers::ALL).is_empty());
    /// ```
    pub fn set_tile(&mut self, id: Id, column: u32, row: u32, is_solid: bool) {
        if let Some(tiles) = self.body_mut(id).and_then(|body| body.tiles.as_mut()) {
            tiles.set(column, row, is_solid);
            self.changed(id, Vec2::ZERO);
        }
    }

    fn add(&mut self, mut body: Body) -> Id {
        let slot = self.vacant.pop().unwrap_or_else(|| {
            self.bodies.push(None);
            self.bodies.len() as u32 - 1
        });
        let id = Id {
            serial: self.inserted,
            slot,
        };
        self.inserted += 1;
        body.id = id;
        self.bodies[slot as usize] = Some(body);
        self.changed(id, Vec2::ZERO);
        id
    }

    /// Brings the tree and the triggers up to date with a body, whose last move was by `motion`.
    #[inline]
    fn changed(&mut self, id: Id, motion: Vec2) {
        if let Some(body) = &self.bodies[id.slot as usize] {
            let tree = if body.is_trigger {
                &mut self.triggers
            } else {
                &mut self.solids
            };
            tree.place(id.slot, body.shape.bounds(), body.layers, motion);
            if !self.triggers.is_empty() || body.is_trigger {
                self.watch.note_change(id.slot);
            }
        }
    }

    #[inline]
    fn in_slot(&self, slot: u32) -> Option<&Body> {
        self.bodies.get(slot as usize)?.as_ref()
    }

    #[inline]
    fn body(&self, id: Id) -> Option<&Body> {
        self.in_slot(id.slot).filter(|body| body.id == id)
    }

    #[inline]
    fn body_mut(&mut self, id: Id) -> Option<&mut Body> {
        self.bodies
            .get_mut(id.slot as usize)?
            .as_mut()
            .filter(|body| body.id == id)
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut map = f.debug_map();
        for body in self.bodies.iter().flatten() {
            match &body.tiles {
                Some(tiles) => map.entry(&body.id, tiles),
                None => map.entry(&body.id, &body.shape),
            };
        }
        map.finish()
    }
}
