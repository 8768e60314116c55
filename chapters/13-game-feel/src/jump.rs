//! When a jump may start, and when it is cut short.

use nearmiss_runtime::view::prelude::*;

use crate::switches::{BUFFER, COYOTE};

// ANCHOR: grace
/// In frames. Six is a tenth of a second.
const COYOTE_TIME: u32 = 6;
const BUFFER_TIME: u32 = 6;
// ANCHOR_END: grace
/// The fastest that the robot rises once the key is up, in pixels a frame.
const HOP_VELOCITY: f32 = -4.0;
pub const LONG_AGO: u32 = 1000;

#[derive(Clone, Copy)]
pub struct Timers {
    pub since_ground: u32,
    pub since_press: u32,
}

// ANCHOR: timers
impl Timers {
    pub const SPENT: Self = Self {
        since_ground: LONG_AGO,
        since_press: LONG_AGO,
    };

    pub fn tick(&mut self, grounded: bool, pressed: bool) {
        let count = |since: u32, now: bool| if now { 0 } else { LONG_AGO.min(since + 1) };
        self.since_ground = count(self.since_ground, grounded);
        self.since_press = count(self.since_press, pressed);
    }
}

pub fn may_jump(since_ground: u32, since_press: u32) -> bool {
    since_ground <= COYOTE_TIME && since_press <= BUFFER_TIME
}
// ANCHOR_END: timers

/// How many frames of coyote time and of buffer the switches allow.
pub fn grace(switches: Switches) -> (u32, u32) {
    let allow = |switch, frames| if switches.on(switch) { frames } else { 0 };
    (allow(COYOTE, COYOTE_TIME), allow(BUFFER, BUFFER_TIME))
}

// ANCHOR: cut
pub fn cut_short(velocity_y: f32, is_held: bool) -> f32 {
    if is_held {
        velocity_y
    } else {
        velocity_y.max(HOP_VELOCITY)
    }
}
// ANCHOR_END: cut
