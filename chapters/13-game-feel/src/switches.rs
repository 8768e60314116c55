//! The seven switches.

use nearmiss_runtime::view::prelude::*;

pub const ONE_WAY: Name = Name::new("one-way");
pub const SLOPES: Name = Name::new("slopes");
pub const CARRY: Name = Name::new("carry");
pub const COYOTE: Name = Name::new("coyote");
pub const BUFFER: Name = Name::new("buffer");
pub const HEIGHT: Name = Name::new("height");
pub const CORNER: Name = Name::new("corner");

pub const SWITCHES: Control = Control::switches(
    "off",
    "Switches to turn off, with commas between, or all",
    &[ONE_WAY, SLOPES, CARRY, COYOTE, BUFFER, HEIGHT, CORNER],
);
