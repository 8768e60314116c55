mod ray;

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use crate::{Rect, Shape, Vec2};

/// A map with more tiles than this is made with none. It is 16,384 by 16,384.
const MOST_TILES: u64 = 1 << 28;

/// A grid of rectangular tiles, each solid or empty. Outside the grid, all is empty.
///
/// ```
/// # use nearmiss::*;
/// let level = ["#....#", "#..#.#", "######"];
/// let is_wall = |column, row| level[row as usize].as_bytes()[column as usize] == b'#';
/// let map = TileMap::from_fn(6, 3, Vec2::splat(16.0), is_wall);
///
/// let mut world = World::default();
/// world.insert_tiles(map, Layers::ALL);
/// ```
#[derive(Clone, PartialEq)]
pub struct TileMap {
    /// How many columns and rows.
    counts: [u32; 2],
    tile_size: Vec2,
    top_left: Vec2,
    /// Row by row.
    solid: Vec<bool>,
}

impl TileMap {
    /// The map in which `is_solid(column, row)` says which tiles are solid. Its top left is the origin.
    ///
    /// A negative `tile_size` counts as its positive. The map has no tiles at all if that size is zero or
    /// not finite, or if there would be more than 2²⁸ of them.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let floor = TileMap::from_fn(40, 30, Vec2::splat(16.0), |_, row| row == 29);
    /// assert!(floor.is_solid(7, 29));
    /// ```
    pub fn from_fn(
        columns: u32,
        rows: u32,
        tile_size: Vec2,
        is_solid: impl Fn(u32, u32) -> bool,
    ) -> Self {
        let (tile_size, count) = (tile_size.abs(), u64::from(columns) * u64::from(rows));
        let is_sound = tile_size.is_finite()
            && tile_size.min_element() > 0.0
            && (1..=MOST_TILES).contains(&count);
        let [columns, rows] = if is_sound { [columns, rows] } else { [0, 0] };
        Self {
            counts: [columns, rows],
            tile_size: if is_sound { tile_size } else { Vec2::ONE },
            top_left: Vec2::ZERO,
            solid: (0..columns * rows)
                .map(|n| is_solid(n % columns, n / columns))
                .collect(),
        }
    }

    /// The same map, moved by `offset`.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let map = TileMap::from_fn(2, 1, Vec2::splat(16.0), |_, _| true).moved(Vec2::new(100.0, 50.0));
    /// assert_eq!(map.bounds(), Rect::new(100.0, 50.0, 32.0, 16.0));
    /// ```
    #[must_use = "this gives the moved map"]
    pub fn moved(mut self, offset: Vec2) -> Self {
        self.top_left += offset;
        self
    }

    /// The rectangle that the whole grid fills.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let map = TileMap::from_fn(40, 30, Vec2::splat(16.0), |_, _| false);
    /// assert_eq!(map.bounds(), Rect::new(0.0, 0.0, 640.0, 480.0));
    /// ```
    pub fn bounds(&self) -> Rect {
        self.block([0, 0], self.counts.map(i64::from))
    }

    /// Whether a tile is solid.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let map = TileMap::from_fn(2, 2, Vec2::splat(16.0), |_, _| true);
    /// assert!(map.is_solid(1, 1) && !map.is_solid(2, 1));
    /// ```
    pub fn is_solid(&self, column: u32, row: u32) -> bool {
        self.holds([column, row].map(i64::from))
    }

    /// Makes a tile solid or empty. Outside the grid it does nothing. For a map that is in a world, call
    /// [`World::set_tile`](crate::World::set_tile).
    ///
    /// ```
    /// # use nearmiss::*;
    /// let mut map = TileMap::from_fn(2, 2, Vec2::splat(16.0), |_, _| true);
    /// map.set(1, 0, false);
    /// assert!(!map.is_solid(1, 0));
    /// ```
    pub fn set(&mut self, column: u32, row: u32, is_solid: bool) {
        if let Some(index) = self.index([column, row].map(i64::from)) {
            self.solid[index] = is_solid;
        }
    }

    /// The column and row of the tile that `point` is in, by the rule of
    /// [`point_in_rect`](crate::point_in_rect).
    ///
    /// ```
    /// # use nearmiss::*;
    /// let map = TileMap::from_fn(4, 4, Vec2::splat(16.0), |_, _| true);
    /// assert_eq!(map.tile_at(Vec2::new(32.0, 5.0)), Some((2, 0)));
    /// assert_eq!(map.tile_at(Vec2::new(-1.0, 5.0)), None);
    /// ```
    pub fn tile_at(&self, point: Vec2) -> Option<(u32, u32)> {
        let tile = [0, 1].map(|axis| self.locate(axis, point[axis]));
        self.index(tile).map(|_| (tile[0] as u32, tile[1] as u32))
    }

    /// The solid tiles that overlap or touch `area`, row by row, each with its column and row.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let map = TileMap::from_fn(4, 4, Vec2::splat(16.0), |column, row| (column, row) == (2, 1));
    /// let tiles: Vec<_> = map.solid_tiles(map.bounds()).collect();
    /// assert_eq!(tiles, [((2, 1), Rect::new(32.0, 16.0, 16.0, 16.0))]);
    /// ```
    #[inline]
    pub fn solid_tiles(&self, area: Rect) -> impl Iterator<Item = ((u32, u32), Rect)> {
        let [columns, rows] = [0, 1].map(|axis| self.span(axis, area));
        let tiles = rows.flat_map(move |row| columns.clone().map(move |column| [column, row]));
        tiles.filter(|&tile| self.holds(tile)).map(|[column, row]| {
            (
                (column as u32, row as u32),
                self.block([column, row], [column + 1, row + 1]),
            )
        })
    }

    /// The solid tiles near `area`, as rectangles to test `shape` against. A shape with no thickness could
    /// lie on a seam and overlap neither tile, so for that each tile is also joined to its neighbours.
    pub(crate) fn rects_for(&self, shape: &Shape, area: Rect) -> impl Iterator<Item = Rect> {
        let is_thin = shape.form().is_some_and(|form| form.thin().is_some());
        self.solid_tiles(area).flat_map(move |((column, row), _)| {
            let (column, row) = (i64::from(column), i64::from(row));
            let ends = [
                [column, row],
                [column + 1, row],
                [column, row + 1],
                [column + 1, row + 1],
            ];
            let is_full = move |&[right, low]: &[i64; 2]| {
                self.holds([right, row]) && self.holds([column, low]) && self.holds([right, low])
            };
            let block =
                move |[right, low]: [i64; 2]| self.block([column, row], [right + 1, low + 1]);
            ends.into_iter()
                .take(if is_thin { 4 } else { 1 })
                .filter(is_full)
                .map(block)
        })
    }

    pub(crate) fn move_to(&mut self, top_left: Vec2) {
        self.top_left = top_left;
    }

    #[inline]
    fn index(&self, [column, row]: [i64; 2]) -> Option<usize> {
        let [columns, rows] = self.counts.map(i64::from);
        ((0..columns).contains(&column) && (0..rows).contains(&row))
            .then(|| (row * columns + column) as usize)
    }

    #[inline]
    fn holds(&self, tile: [i64; 2]) -> bool {
        self.index(tile).is_some_and(|index| self.solid[index])
    }

    /// Where a grid line is. Neighbours both take their edge from here, so rounding leaves no crack.
    #[inline]
    fn line(&self, axis: usize, number: i64) -> f32 {
        (f64::from(self.top_left[axis]) + number as f64 * f64::from(self.tile_size[axis])) as f32
    }

    /// The rectangle between two crossings of grid lines.
    #[inline]
    fn block(&self, from: [i64; 2], to: [i64; 2]) -> Rect {
        let corner = |[x, y]: [i64; 2]| Vec2::new(self.line(0, x), self.line(1, y));
        Rect::from_corners(corner(from), corner(to))
    }

    /// The column or row that `place` is in. All before the grid, and NaN, is -1. All after it is one more.
    #[inline]
    fn locate(&self, axis: usize, place: f32) -> i64 {
        let count = i64::from(self.counts[axis]);
        let tiles =
            (f64::from(place) - f64::from(self.top_left[axis])) / f64::from(self.tile_size[axis]);
        let nearest = ((tiles + 0.5) as i64).clamp(0, count);
        nearest - 1 + i64::from(place >= self.line(axis, nearest))
    }

    /// The columns or rows that overlap or touch `area`.
    #[inline]
    fn span(&self, axis: usize, area: Rect) -> Range<i64> {
        let first = self.locate(axis, area.top_left()[axis].next_down());
        let last = self.locate(axis, area.bottom_right()[axis]);
        let end = if area.is_nan() {
            0
        } else {
            i64::from(self.counts[axis])
        };
        first.max(0)..(last + 1).min(end)
    }
}

/// It leaves out the tiles, as there may be millions.
impl fmt::Debug for TileMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("TileMap");
        fields
            .field("bounds", &self.bounds())
            .field("tile_size", &self.tile_size)
            .finish_non_exhaustive()
    }
}
