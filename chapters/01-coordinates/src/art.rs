//! The sprites.

use nearmiss_runtime::view::prelude::*;

/// How far the balloon floats from the robot's centre, in pixels.
pub const STRING: f32 = 50.0;

const COLORS: &[(u8, Color)] = &[
    (b's', SKY),
    (b'b', BLUE),
    (b'k', NIGHT),
    (b'w', WHITE),
    (b'g', GREY),
    (b'd', Color::hex(0x5d6a86)),
    (b'y', YELLOW),
    (b'o', ORANGE),
    (b'r', RED),
];

pub const ROBOT: Sprite = Sprite::new(
    COLORS,
    &[
        "...ssssssssss...",
        "..sskkkkkkkksb..",
        ".gsskwwkkwwksbg.",
        ".gsskwwkkwwksbg.",
        "..sskkkkkkkksb..",
        "...bbbbbbbbbb...",
        "......dddd......",
        ".ggsssssssssbgg.",
        "gg.sssssssssb.gg",
        "g..sssssssssb..g",
        "y..sssssssssb..y",
        "...ssysysyssb...",
        "...bbbbbbbbbb...",
        "....dd....dd....",
        "....gg....gg....",
        "..gggg....gggg..",
    ],
)
.scaled(2);

pub const BALLOON: Sprite = Sprite::new(
    COLORS,
    &[
        "..oooo..", //
        ".owwooo.", "oowoooor", "ooooooor", "ooooooor", ".ooooor.", "..oorr..", "...rr...",
    ],
)
.scaled(2);

pub const ROCK: Sprite = Sprite::new(
    COLORS,
    &[
        "......gggggg........",
        "....ggwwgggggg......",
        "...ggwggggggggdd....",
        "..ggwggggggdgggdd...",
        "..gggggggggdggggdd..",
        ".ggggggggggddgggddd.",
        ".gggdggggggggggdddd.",
        "ggggddgggggggggddddd",
        "gggggdggggggggdddddd",
        "ggggggggggggdddddkdd",
        "dggggggggdddddddkddd",
        ".dddddddddddddddddd.",
    ],
)
.scaled(4);
