//! # Round the back
//!
//! In some space games, a ship that flies off one side of the screen comes back on the other. It
//! must not jump while the player can still see any of it.
//!
//! The ship's sprite has a `center` and a `size`. The screen runs from (0, 0) to `screen`. Return
//! where the ship's centre should be:
//!
//! - If there is a gap between the ship and the screen, move the ship to just outside the opposite
//!   side, so that it touches that side.
//! - If the ship is on the screen, or only touches it, leave it where it is.
//!
//! Deal with `x` and `y` separately, so that a ship that leaves by a corner wraps on both.
//!
//! Take a screen 8 wide, and a ship 2 wide. At `x` = 9 the ship touches the right side, and stays.
//! At `x` = 10 there is a gap, and it goes to `x` = -1.

use nearmiss::Vec2;

pub fn wrap_around(center: Vec2, size: Vec2, screen: Vec2) -> Vec2 {
    todo!()
}
