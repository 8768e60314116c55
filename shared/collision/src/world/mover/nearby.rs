//! The convex pieces round a mover. They are fetched from the world once, unless it goes further than expected.

use alloc::vec::Vec;

use glam::DVec2;

use super::skin::{LEVEL, SKIN, TINY};
use crate::convex::Difference;
use crate::pieces::Piece;
use crate::shape::Form;
use crate::world::body::Body;
use crate::{Bump, Id, Layers, Rect, World, rects_intersect};

#[derive(Clone, Copy)]
pub struct Obstacle<'a> {
    pub piece: Piece<'a>,
    pub id: Id,
    pub tile: Option<(u32, u32)>,
    pub is_one_way: bool,
}

/// Which bodies count, of those on the mover's layers.
#[derive(Clone, Copy, PartialEq)]
pub enum Among {
    All,
    AllBut(Id),
    Only(Id),
}

pub struct Nearby<'a> {
    world: &'a World,
    mover: Id,
    layers: Layers,
    pub core: Form<'a>,
    pub among: Among,
    /// Every obstacle that meets this is in the list.
    area: Rect,
    obstacles: Vec<Obstacle<'a>>,
}

impl<'a> Nearby<'a> {
    /// All that is within `reach` of `core`, when that is `at` an offset.
    #[inline]
    pub fn new(world: &'a World, mover: &Body, core: Form<'a>, at: DVec2, reach: f64) -> Self {
        let mut nearby = Self {
            world,
            mover: mover.id,
            layers: mover.hits,
            core,
            among: Among::All,
            area: core.bounds(),
            obstacles: Vec::new(),
        };
        nearby.fetch(swept(core.bounds(), [at; 2], reach));
        nearby
    }

    fn fetch(&mut self, area: Rect) {
        self.area = area;
        self.obstacles.clear();
        self.world.near(area, self.layers, |body| {
            let (id, is_one_way) = (body.id, body.is_one_way);
            let mut add = |piece: Piece<'a>, tile| {
                if rects_intersect(piece.bounds, area) {
                    self.obstacles.push(Obstacle {
                        piece,
                        id,
                        tile,
                        is_one_way,
                    });
                }
            };
            match (&body.tiles, body.shape.form()) {
                _ if id == self.mover => {}
                (Some(tiles), _) => tiles
                    .solid_tiles(area)
                    .for_each(|(tile, rect)| add(rect.into(), Some(tile))),
                (None, Some(form)) => form.pieces().for_each(|piece| add(piece, None)),
                (None, None) => {}
            }
        });
        // Ties go by this order, so it must not depend on how the tree happens to be laid out.
        self.obstacles.sort_unstable_by(|a, b| {
            let key = |one: &Obstacle| {
                (
                    one.piece.bounds.corners()[0].to_array(),
                    one.piece.bounds.corners()[2].to_array(),
                    one.id,
                )
            };
            let (a, b) = (key(a), key(b));
            a.partial_cmp(&b).unwrap_or(core::cmp::Ordering::Equal)
        });
    }

    /// Whether it is known that the core can move by `motion`, and come near nothing.
    #[inline]
    pub fn is_clear(&self, at: DVec2, motion: DVec2) -> bool {
        self.obstacles.is_empty()
            && holds(
                self.area,
                swept(self.core.bounds(), [at, at + motion], 4.0 * SKIN),
            )
    }

    /// Visits each obstacle that may come within `margin` of a piece of the core, on a straight `path` between
    /// two offsets. With it comes the difference of the two, where the core has not moved at all.
    #[inline]
    pub fn each_pair(
        &mut self,
        path: [DVec2; 2],
        margin: f64,
        mut visit: impl FnMut(Difference<'a>, &Obstacle<'a>),
    ) {
        let area = swept(self.core.bounds(), path, margin);
        if !holds(self.area, area) {
            self.fetch(area.grown(1.0));
        }
        for piece in self.core.pieces() {
            let area = swept(piece.bounds, path, margin);
            for obstacle in &self.obstacles {
                let counts = match self.among {
                    Among::All => true,
                    Among::AllBut(id) => obstacle.id != id,
                    Among::Only(id) => obstacle.id == id,
                };
                if counts && rects_intersect(area, obstacle.piece.bounds) {
                    visit(
                        Difference::new(piece.convex, obstacle.piece.convex),
                        obstacle,
                    );
                }
            }
        }
    }
}

impl Obstacle<'_> {
    #[inline]
    pub fn bump(&self, normal: DVec2) -> Bump {
        let normal = normal.as_vec2() + 0.0;
        Bump {
            id: self.id,
            tile: self.tile,
            normal,
        }
    }

    /// Whether it stops a core that is outside it, with its `feet` at that height, and meets it at `normal`.
    /// A level one-way platform stops only feet that are above it. So a row of them is like a single one.
    #[inline]
    pub fn stops(&self, feet: f64, normal: DVec2) -> bool {
        let is_below_a_level_top = || {
            let convex = self.piece.convex;
            let [left, right] = [-TINY, TINY].map(|x| convex.core.support(DVec2::new(x, -1.0)));
            left != right && feet > left.y - convex.radius + LEVEL
        };
        !self.is_one_way || (normal.y < -0.01 && !is_below_a_level_top())
    }
}

/// The box that holds `bounds` all along a path between two offsets, with a margin.
#[inline]
fn swept(bounds: Rect, [from, to]: [DVec2; 2], margin: f64) -> Rect {
    let least = bounds.top_left().as_dvec2() + from.min(to) - (margin + LEVEL);
    let most = bounds.bottom_right().as_dvec2() + from.max(to) + (margin + LEVEL);
    Rect::from_corners(least.as_vec2(), most.as_vec2())
}

#[inline]
fn holds(outer: Rect, inner: Rect) -> bool {
    (outer.top_left().cmple(inner.top_left()) & outer.bottom_right().cmpge(inner.bottom_right()))
        .all()
}
