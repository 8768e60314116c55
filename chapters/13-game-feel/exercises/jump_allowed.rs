//! # Better late than never
//!
//! Rebuild coyote time and the jump buffer without looking back at them. Say whether a jump starts in
//! this frame.
//!
//! `since_ground` counts the frames since the robot was on the ground, and `since_press` the frames
//! since the jump key went down. Each is 0 for "now". Each stops at 1000, and a jump sets both to 1000.
//!
//! The robot can jump up to 6 frames after it leaves the ground, and a press is remembered for up to
//! 6 frames. Exactly 6 is allowed. When you play it, your function takes the place of switches 4 and 5.

pub fn jump_allowed(since_ground: u32, since_press: u32) -> bool {
    todo!()
}
