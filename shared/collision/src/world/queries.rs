//! Rays, sweeps and areas. None of them finds a trigger, and to all of them a one-way shape is solid.

use alloc::vec::Vec;

use super::body::Body;
use crate::contact::rank;
use crate::convex::Difference;
use crate::hardened::THICKEST_HAIR;
use crate::{Hit, Id, Layers, Rect, Segment, Shape, Vec2, World, cast_ray, sweep};

/// The length of the first stage of a long sweep, in pixels.
pub(super) const FIRST_STAGE: f64 = 64.0;

impl World {
    /// The first thing on `layers` that `ray` runs into, by the rules of [`cast_ray`]. A ray that starts in
    /// the one who fires it hits them, so leave their layer out.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let wall = world.insert(Rect::new(50.0, 0.0, 10.0, 100.0), Layers::bit(0));
    ///
    /// let ray = Segment::new(Vec2::new(0.0, 20.0), Vec2::new(200.0, 20.0));
    /// let (id, hit) = world.cast_ray(ray, Layers::bit(0)).unwrap();
    /// assert_eq!((id, ray.at(hit.time)), (wall, Vec2::new(50.0, 20.0)));
    /// ```
    pub fn cast_ray(&self, ray: Segment, layers: Layers) -> Option<(Id, Hit)> {
        let mut first: Option<(Id, Hit)> = None;
        self.solids.cast(ray, layers, |slot| {
            let found = self.in_slot(slot).and_then(|body| match &body.tiles {
                Some(tiles) => Some((body.id, tiles.cast_ray(ray)?)),
                None => Some((body.id, cast_ray(ray, &body.shape)?)),
            });
            if found.is_some_and(|found| first.is_none_or(|first| order(found) < order(first))) {
                first = found;
            }
            first.map_or(1.0, |(_, hit)| hit.time)
        });
        first
    }

    /// The first thing on `layers` that `shape` would run into if it moved by `motion`, by the rules of
    /// [`sweep`]. Nothing is moved.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let wall = world.insert(Rect::new(50.0, 0.0, 10.0, 100.0), Layers::ALL);
    ///
    /// let ball = Circle::new(Vec2::new(0.0, 20.0), 10.0).into();
    /// let hit = Hit { time: 0.4, normal: Vec2::NEG_X };
    /// assert_eq!(world.sweep(&ball, Vec2::new(100.0, 0.0), Layers::ALL), Some((wall, hit)));
    /// ```
    pub fn sweep(&self, shape: &Shape, motion: Vec2, layers: Layers) -> Option<(Id, Hit)> {
        // Every hit that ties for first place, and the shape or the tile that it is on.
        let mut firsts: Vec<(Id, Hit, Shape)> = Vec::new();
        for [from, to] in stages(motion.as_dvec2().length()) {
            let path = [from, to].map(|time| shape.bounds().moved(motion * time as f32));
            let area = path[0].union(path[1]).grown(2.0 * THICKEST_HAIR as f32);
            self.near(area, layers, |body| {
                body.sweep_each(shape, motion, area, |hit, other| {
                    firsts.retain(|first| first.1.time <= hit.time);
                    if firsts.iter().all(|first| first.1.time == hit.time) {
                        firsts.push((body.id, hit, other.clone()));
                    }
                });
            });
            if firsts
                .first()
                .is_some_and(|first| f64::from(first.1.time) <= to)
            {
                break;
            }
        }
        // At a seam, one normal may be of a hidden side. The surface's own has all the shapes behind it.
        let is_hidden = |hit: Hit| {
            firsts.len() > 1
                && !firsts
                    .iter()
                    .all(|first| is_behind(shape, motion, hit, &first.2))
        };
        let ranked = firsts
            .iter()
            .map(|&(id, hit, _)| ((is_hidden(hit), order((id, hit))), (id, hit)));
        ranked
            .reduce(|best, next| if next.0 < best.0 { next } else { best })
            .map(|best| best.1)
    }

    /// Everything on `layers` that `shape` overlaps, oldest first. Shapes that only touch do not overlap.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut world = World::default();
    /// let near = world.insert(Circle::new(Vec2::new(30.0, 0.0), 5.0), Layers::ALL);
    /// world.insert(Circle::new(Vec2::new(90.0, 0.0), 5.0), Layers::ALL);
    ///
    /// let blast = Circle::new(Vec2::ZERO, 40.0).into();
    /// assert_eq!(world.overlapping(&blast, Layers::ALL), [near]);
    /// ```
    pub fn overlapping(&self, shape: &Shape, layers: Layers) -> Vec<Id> {
        // Listed first and tested later, the bodies can all be on their way from memory at once.
        let mut found = Vec::new();
        self.near(shape.bounds(), layers, |body| found.push(body.id));
        found.retain(|id| {
            self.in_slot(id.slot)
                .is_some_and(|body| body.overlaps(shape))
        });
        found.sort_unstable_by_key(|id| id.serial);
        found
    }

    /// Visits the solid bodies on `layers` whose bounds meet `area`, and perhaps some that are near it.
    #[inline]
    pub(super) fn near<'a>(&'a self, area: Rect, layers: Layers, mut visit: impl FnMut(&'a Body)) {
        self.solids.search(area, layers, |slot| {
            self.in_slot(slot).into_iter().for_each(&mut visit)
        });
    }
}

impl Body {
    /// Sweeps `shape` against this one, or against each tile near `area`, and reports each hit.
    pub(super) fn sweep_each(
        &self,
        shape: &Shape,
        motion: Vec2,
        area: Rect,
        mut report: impl FnMut(Hit, &Shape),
    ) {
        let mut attempt = |other: &Shape| {
            sweep(shape, motion, other)
                .into_iter()
                .for_each(|hit| report(hit, other))
        };
        match (&self.tiles, shape) {
            (None, _) => attempt(&self.shape),
            (Some(tiles), &Shape::Point(point)) if !self.overlaps(shape) => {
                let hit = tiles.cast_ray(Segment::new(point, point + motion));
                hit.into_iter()
                    .for_each(|hit| report(hit, &(point + motion * hit.time).into()));
            }
            (Some(tiles), _) => tiles
                .rects_for(shape, area)
                .for_each(|tile| attempt(&tile.into())),
        }
    }
}

/// A motion of this length, as stretches of time that double. Most long motions are stopped early, and
/// then what lies further on is never looked at.
#[inline]
pub(super) fn stages(length: f64) -> impl Iterator<Item = [f64; 2]> {
    let first = length
        .is_finite()
        .then(|| [0.0, (FIRST_STAGE / length).min(1.0)]);
    core::iter::successors(first, |&[_, to]| {
        (to < 1.0).then(|| [to, (2.0 * to).min(1.0)])
    })
}

/// The soonest hit comes first, then the most upright normal, and then the older shape.
#[inline]
fn order((id, hit): (Id, Hit)) -> impl PartialOrd {
    (rank(hit.time, hit.normal), id)
}

/// Whether all of `other` is behind the surface that `shape` has hit.
fn is_behind(shape: &Shape, motion: Vec2, hit: Hit, other: &Shape) -> bool {
    let (Some(shape), Some(other)) = (shape.form(), other.form()) else {
        return true;
    };
    let mut pairs = shape.pieces().flat_map(|a| {
        other
            .pieces()
            .map(move |b| Difference::new(a.convex, b.convex))
    });
    pairs.all(|pair| {
        pair.moved((motion * hit.time).as_dvec2())
            .reach(hit.normal.as_dvec2())
            <= THICKEST_HAIR
    })
}
