//! Every number that decides how the game plays. Those for running and jumping are in
//! `shared/robot`, since chapter 13 uses them too.

use std::ops::Range;

use nearmiss::Vec2;
pub use nearmiss_robot::tuning::*;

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
