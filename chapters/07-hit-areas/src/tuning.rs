//! Every number that decides how the game plays. Places are in pixels of the screen.

use nearmiss::{Rect, Vec2};

/// Where the hit map lies, whatever its own size.
pub const FIELD: Rect = Rect::new(0.0, 0.0, 224.0, 224.0);
pub const MOUND: Vec2 = Vec2::new(112.0, 140.0);
pub const PLATE: Vec2 = Vec2::new(112.0, 196.0);
/// The point that the bat turns about.
pub const HANDS: Vec2 = Vec2::new(98.0, 196.0);
/// Home, first, second, third, and home again.
pub const BASES: [Vec2; 5] = [
    PLATE,
    Vec2::new(156.0, 152.0),
    Vec2::new(112.0, 108.0),
    Vec2::new(68.0, 152.0),
    PLATE,
];

/// Each kind of pitch: its speed in pixels a frame, and its curve in radians a frame.
pub const PITCHES: [(f32, f32); 5] = [
    (2.2, 0.0),
    (1.7, 0.0),
    (1.1, 0.0),
    (1.5, 0.008),
    (1.5, -0.008),
];
/// How far to either side of the plate's middle a pitch may be aimed, in pixels.
pub const PITCH_SPREAD: f32 = 8.0;

/// In pixels a frame: a hit's least speed, and the extra for each pixel along the bat.
pub const HIT_SPEED: f32 = 3.0;
pub const HIT_SPEED_PER_PIXEL: f32 = 0.15;
/// In pixels a frame, taken from a hit's speed every frame.
pub const DRAG: f32 = 0.035;

/// In frames: the wait before a pitch, and after a call.
pub const WIND_UP: u32 = 40;
pub const CALL_PAUSE: u32 = 70;
/// In frames: how much of that pause shows the call, before any runners set off.
pub const CALL_SHOWN: u32 = 28;
/// In frames. A map can trap the ball between walls, so no flight may last longer.
pub const LONGEST_FLIGHT: u32 = 300;
