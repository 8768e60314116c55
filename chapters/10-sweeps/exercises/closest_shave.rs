//! # A close shave
//!
//! A space game gives a bonus for a near miss, and the nearer the better. A sweep says only "miss", so
//! the game needs something more.
//!
//! In one frame, the `ship` moves by `ship_motion` and the `rock` moves by `rock_motion`. They go at
//! the same time, each at a steady speed, which may be huge or 0. Return the smallest gap that there
//! is between their rims at any moment of that frame, from its start to its end. If they ever touch or
//! overlap, return 0.
//!
//! A `Circle` has a `center()` and a `radius()`, and `p.distance(q)` is how far apart two points are.
//! You can call chapter 9's `Segment::new(start, end)` and its `closest_point(point)`.
//!
//! You may not call the library's `distance`, `closest_points` or `contact`, which take any two shapes
//! and would do the work for you.

use nearmiss::{Circle, Vec2};

pub fn closest_shave(ship: Circle, ship_motion: Vec2, rock: Circle, rock_motion: Vec2) -> f32 {
    todo!()
}
