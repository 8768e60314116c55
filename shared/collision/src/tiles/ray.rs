//! A ray that walks the grid, from one grid line to the next.

use super::TileMap;
use crate::hardened::hair_unless_whole;
use crate::{Hit, Rect, Segment, Vec2};

/// The ray, as one axis sees it.
#[derive(Clone, Copy)]
struct Walk {
    start: f64,
    motion: f64,
    /// 1, -1, or 0 if the ray stays put on this axis.
    step: i64,
    /// The column or row that it is in, twice. If it runs along a grid line, the one on each side.
    tiles: [i64; 2],
}

impl TileMap {
    /// Where `ray` first runs into a solid tile, by the rules of [`cast_ray`](crate::cast_ray). The
    /// tiles are one wall: a ray cannot slip along the seam between two, or through the corner where two
    /// meet diagonally. The time that it takes goes by the number of tiles that the ray crosses.
    ///
    /// ```
    /// # use nearmiss::*;
    /// let map = TileMap::from_fn(8, 8, Vec2::splat(16.0), |column, _| column == 4);
    /// let ray = Segment::new(Vec2::new(0.0, 32.0), Vec2::new(128.0, 32.0));
    /// assert_eq!(map.cast_ray(ray), Some(Hit { time: 0.5, normal: Vec2::NEG_X }));
    /// ```
    pub fn cast_ray(&self, ray: Segment) -> Option<Hit> {
        if !(ray.start().is_finite() && ray.end().is_finite() && self.top_left.is_finite()) {
            return None;
        }
        let near = Rect::from_center(ray.start(), self.tile_size * 2.0);
        let hair = hair_unless_whole(
            near,
            ray.arrow(),
            Rect::from_top_left(self.top_left, self.tile_size),
        );
        let [(mut x, columns), (mut y, rows)] = [0, 1].map(|axis| self.set_out(axis, ray, hair));
        if self.is_full(columns, rows) {
            let normal = -ray.direction();
            return Some(Hit { time: 0.0, normal });
        }
        loop {
            let (time_x, time_y) = (self.next_line(0, x)?, self.next_line(1, y)?);
            let time = time_x.min(time_y);
            if time > 1.0 {
                return None;
            }
            let (columns, rows) = (x.tiles, y.tiles);
            x.tiles = columns.map(|column| column + x.step * i64::from(time_x == time));
            y.tiles = rows.map(|row| row + y.step * i64::from(time_y == time));

            // Whether there is something solid to each side of it, here where it crosses.
            let is_squeezed = match (time_x == time, time_y == time) {
                (true, true) => self.is_full(x.tiles, rows) && self.is_full(columns, y.tiles),
                (true, _) => rows
                    .iter()
                    .all(|&row| self.holds([columns[0], row]) || self.holds([x.tiles[0], row])),
                _ => columns.iter().all(|&column| {
                    self.holds([column, rows[0]]) || self.holds([column, y.tiles[0]])
                }),
            };
            if self.is_full(x.tiles, y.tiles) || (is_squeezed && time > 0.0) {
                // At a corner the normal is on `y`, unless that side of the tile is against another.
                let is_on_x = time_y != time
                    || (time_x == time
                        && self.is_full(x.tiles, rows)
                        && !self.is_full(columns, y.tiles));
                let normal = if is_on_x {
                    Vec2::new(-x.step as f32, 0.0)
                } else {
                    Vec2::new(0.0, -y.step as f32)
                };
                return Some(Hit {
                    time: time as f32 + 0.0,
                    normal,
                });
            }
        }
    }

    /// The start of the walk, and the columns or rows that the start touches. A start within a `hair` of
    /// a grid line counts as on it, and is about to cross it.
    fn set_out(&self, axis: usize, ray: Segment, hair: f64) -> (Walk, [i64; 2]) {
        let (mut start, end) = (f64::from(ray.start()[axis]), f64::from(ray.end()[axis]));
        let tile = self.locate(axis, ray.start()[axis]);
        let is_near =
            |place: f64, number: i64| (place - f64::from(self.line(axis, number))).abs() <= hair;
        let (mut touched, mut motion) = ([tile; 2], end - start);
        if let Some(number) = [tile, tile + 1]
            .into_iter()
            .find(|&number| is_near(start, number))
        {
            (start, touched) = (f64::from(self.line(axis, number)), [number - 1, number]);
            motion = if is_near(end, number) {
                0.0
            } else {
                end - start
            };
        }
        let step = i64::from(motion > 0.0) - i64::from(motion < 0.0);
        let tiles = if step == 0 {
            touched
        } else {
            [touched[usize::from(step < 0)]; 2]
        };
        (
            Walk {
                start,
                motion,
                step,
                tiles,
            },
            touched,
        )
    }

    /// When the walk crosses its next grid line. It is `None` once it has left the grid for good.
    fn next_line(&self, axis: usize, walk: Walk) -> Option<f64> {
        let (count, number) = (
            i64::from(self.counts[axis]),
            walk.tiles[0] + i64::from(walk.step > 0),
        );
        if walk.step == 0 {
            return (walk.tiles[1] >= 0 && walk.tiles[0] < count).then_some(f64::INFINITY);
        }
        let is_ahead = if walk.step > 0 {
            number <= count
        } else {
            number >= 0
        };
        is_ahead.then(|| (f64::from(self.line(axis, number)) - walk.start) / walk.motion)
    }

    fn is_full(&self, columns: [i64; 2], rows: [i64; 2]) -> bool {
        columns
            .iter()
            .all(|&column| rows.iter().all(|&row| self.holds([column, row])))
    }
}
