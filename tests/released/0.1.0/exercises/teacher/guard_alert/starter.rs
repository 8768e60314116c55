//! # A guard's ears
//!
//! A guard hears a thief who is less than 4 pixels away on both axes. Say whether `guard` hears
//! `thief`. A gap of exactly 4 is safe.

use nearmiss::Rect;

pub fn guard_alert(thief: Rect, guard: Rect) -> bool {
    todo!()
}
