//! The sprites that chapter 13 does not share.

use nearmiss_robot::art::sprite;
use nearmiss_runtime::Sprite;

/// The beetle without its feet.
pub const BEETLE: Sprite = sprite(&[
    "....kkkk....",
    "..kkrrrrkk..",
    ".krryrrrrrk.",
    ".kryrrkkkkk.",
    "krrrrkwwkwwk",
    "krkrrkwkkwkk",
    "krrrrrkkkkkk",
    "krrrkrrooook",
    "kooooookwkwk",
    ".kkkkkkkkkk.",
]);
pub const FEET: [Sprite; 2] = [
    sprite(&[".kk..kk..kk.", "kk..kk..kk.."]),
    sprite(&[".kk..kk..kk.", "..kk..kk..kk"]),
];

/// The only sign of a hidden block.
pub const TWINKLE: Sprite = sprite(&["..y..", "..w..", "ywwwy", "..w..", "..y.."]);

/// The right half of an attack, 20 pixels wide.
pub const SPARK: Sprite = sprite(&[
    "..kkkk....",
    "..kyyykk..",
    "...kkwyyk.",
    ".....kwyk.",
    "..kk..kwyk",
    ".kyyk.kwyk",
    "kywwykkwyk",
    "kywwykkwyk",
    ".kyyk.kwyk",
    "..kk..kwyk",
    ".....kwyk.",
    "...kkwyyk.",
    "..kyyykk..",
    "..kkkk....",
]);
