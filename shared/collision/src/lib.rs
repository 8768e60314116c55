//! 2D collision tests, small enough to read. This is the library of the Near Miss course: the book
//! explains every function in it.
//!
//! ```
//! use nearmiss::{Rect, rects_intersect, rects_overlap};
//!
//! let player = Rect::new(20.0, 60.0, 20.0, 20.0);
//! let enemy = Rect::new(40.0, 40.0, 100.0, 70.0);
//!
//! // They touch along x = 40, but share no area.
//! assert!(rects_intersect(player, enemy));
//! assert!(!rects_overlap(player, enemy));
//! ```
//!
//! # What to call
//!
//! | question | functions |
//! |---|---|
//! | Do they meet? | the `point_in_*`, `*_overlap` and `*_intersect` functions, or [`intersects`] for any two [`Shape`]s |
//! | How do I part them? | the `*_contact` functions, which give a [`Contact`]; then [`bounce`] |
//! | When will it hit? | the `*_sweep` functions and [`cast_ray`], which give a [`Hit`]; [`first_hit`] picks the soonest |
//! | Do their pixels meet? | [`Mask`] |
//! | Which of thousands meet? | [`BroadPhase`] |
//!
//! # Rules
//!
//! - The origin is at the top left, and y grows down.
//! - Shapes that only touch do not *overlap*, but they do *intersect*.
//! - A normal has length 1, and points from the second argument towards the first.
//! - A shape of zero size acts as the point or line that it is.
//! - A shape that holds a NaN hits nothing. No function panics.
//! - Within 10,000 of the origin, rounding leaves errors of less than 0.01.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod broad_phase;
mod capsule;
mod circle;
mod circle_circle;
mod circle_polygon;
mod circle_rect;
mod concave;
mod contact;
mod convex;
mod hardened;
mod hit;
mod mask;
mod outline;
mod pair;
mod pieces;
mod point_circle;
mod point_polygon;
mod point_rect;
mod polygon;
mod polygon_polygon;
mod quick;
mod ray;
mod ray_capsule;
mod ray_circle;
mod ray_polygon;
mod ray_rect;
mod rect;
mod rect_rect;
mod segment;
mod segment_segment;
mod shape;
mod sweep;
mod tiles;
mod world;

pub use broad_phase::BroadPhase;
pub use capsule::Capsule;
pub use circle::Circle;
pub use circle_circle::circles_overlap;
pub use circle_rect::circle_rect_overlap;
pub use contact::{Contact, bounce};
pub use glam::Vec2;
pub use hardened::contacts::{circle_polygon_contact, circle_rect_contact};
pub use hardened::contacts::{circles_contact, polygons_contact};
pub use hardened::rays::cast_ray;
pub use hardened::sweeps::{circle_rect_sweep, circles_sweep, rects_sweep};
pub use hit::{Hit, first_hit};
pub use mask::Mask;
pub use outline::PolygonError;
pub use pair::{closest_points, contact, distance, overlaps, sweep};
pub use point_circle::point_in_circle;
pub use point_polygon::point_in_polygon;
pub use point_rect::point_in_rect;
pub use polygon::{ConvexPolygon, Polygon};
pub use rect::Rect;
pub use rect_rect::{rects_contact, rects_intersect, rects_overlap};
pub use segment::Segment;
pub use segment_segment::segments_intersect;
pub use shape::{Shape, intersects};
pub use tiles::TileMap;
pub use world::{Bump, Id, Layers, Moved, TriggerEvent, Walker, World};
