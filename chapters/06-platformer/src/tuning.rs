//! Every number that decides how the game plays.

use std::ops::Range;

use nearmiss::Vec2;

/// The size of the picture, in pixels.
pub const SCREEN: Vec2 = Vec2::new(640.0, 384.0);

// ANCHOR: moving
/// In pixels. The player is narrower than a tile, to fit down a gap of one.
pub const TILE: f32 = 32.0;
pub const PLAYER_SIZE: Vec2 = Vec2::new(24.0, 28.0);
/// In pixels a frame.
pub const RUN_PUSH: f32 = 5.0;
pub const JUMP_VELOCITY: f32 = -11.0;
/// In pixels a frame, added every frame.
pub const GRAVITY: f32 = 0.5;
/// The share of its sideways speed that the player keeps each frame.
pub const FRICTION: f32 = 0.5;
// ANCHOR_END: moving

/// In pixels.
pub const ENEMY_SIZE: Vec2 = Vec2::new(24.0, 24.0);
/// In pixels a frame.
pub const ENEMY_SPEED: f32 = 1.0;
/// The chances in each frame of walking, out of 100.
pub const REST_CHANCE: i32 = 1;
pub const TURN_CHANCE: i32 = 1;
/// In frames.
pub const REST_TIME: Range<i32> = 30..90;
/// Enemies are awake up to this far beyond the edges of the screen, in pixels.
pub const AWAKE_MARGIN: f32 = 6.0 * TILE;

/// How far below an enemy's top the feet can have been, and still stomp it, in pixels.
pub const STOMP_GRACE: f32 = 5.0;
/// In pixels a frame.
pub const BOUNCE_VELOCITY: f32 = JUMP_VELOCITY / 2.0;
/// In frames.
pub const ATTACK_TIME: u32 = 12;
/// To each side, in pixels.
pub const ATTACK_REACH: f32 = 20.0;
