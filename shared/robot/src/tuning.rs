//! The numbers for running and jumping.

use nearmiss::Vec2;

/// The size of the picture, in pixels.
pub const SCREEN: Vec2 = Vec2::new(640.0, 384.0);

// ANCHOR: moving
/// In pixels.
pub const TILE: f32 = 32.0;
/// The player is narrower than a tile, to fit down a gap of one.
pub const PLAYER_SIZE: Vec2 = Vec2::new(24.0, 28.0);
/// In pixels a frame.
pub const RUN_PUSH: f32 = 5.0;
/// In pixels a frame.
pub const JUMP_VELOCITY: f32 = -11.0;
/// In pixels a frame, added every frame.
pub const GRAVITY: f32 = 0.5;
/// The share of its sideways speed that the player keeps each frame.
pub const FRICTION: f32 = 0.5;
// ANCHOR_END: moving
