//! Every number that decides how the game plays. Positions are centres.

use std::ops::Range;

use nearmiss::Vec2;

/// The size of the picture, in pixels.
pub const SCREEN: Vec2 = Vec2::new(800.0, 600.0);

/// In pixels.
pub const BIRD_SIZE: Vec2 = Vec2::new(40.0, 40.0);
pub const BIRD_START: Vec2 = Vec2::new(200.0, 300.0);
/// In pixels a frame. It is negative because y grows down.
pub const FLAP_VELOCITY: f32 = -5.0;
/// In pixels a frame, added every frame.
pub const GRAVITY: f32 = 0.15;

/// The most that the hitbox can shrink on each side and still have an area, in pixels.
pub const MAX_INSET: f32 = BIRD_SIZE.x / 2.0 - 1.0;

/// In pixels.
pub const PIPE_SIZE: Vec2 = Vec2::new(80.0, 400.0);
/// In pixels a frame.
pub const PIPE_VELOCITY: Vec2 = Vec2::new(-2.0, 0.0);
/// In frames, from one pair to the next.
pub const PIPE_INTERVAL: u32 = 120;
/// Pipes come and go out of sight, at these values of x.
pub const PIPE_START_X: f32 = 900.0;
pub const PIPE_END_X: f32 = -100.0;
/// The y of an upper pipe, and from there to the lower one, in pixels.
pub const UPPER_PIPE_Y: Range<i32> = -100..100;
pub const PIPE_SPACING: f32 = 600.0;
