//! The sprites and their colours.

use nearmiss_runtime::view::prelude::*;

/// From the top of the screen to the horizon.
pub const SKY_BANDS: [u32; 8] = [
    0x3f97d6, 0x4aa5df, 0x56b4e9, 0x6bbfec, 0x82caee, 0x9bd5f0, 0xb6e0f0, 0xd2ebee,
];
pub const FAR_HILLS: Color = Color::hex(0x8fc4d6);
pub const NEAR_HILLS: Color = Color::hex(0x62b0b0);
pub const GRASS: Color = Color::hex(0x1f7f6e);
/// The stripes that make a pipe look round, from left to right, each with its share of the width.
pub const PIPE_STRIPES: [(f32, u32); 5] = [
    (0.10, 0x009e73),
    (0.15, 0x5fdcb4),
    (0.40, 0x009e73),
    (0.20, 0x00805f),
    (0.15, 0x00614b),
];

const COLORS: &[(u8, Color)] = &[
    (b'k', NIGHT),
    (b'o', ORANGE),
    (b'y', YELLOW),
    (b'r', RED),
    (b'w', WHITE),
    (b'c', Color::hex(0xffe9b8)),
    (b'd', Color::hex(0xb8690f)),
    (b'g', Color::hex(0xd5e9f7)),
];

pub const BIRD: Sprite = Sprite::new(
    COLORS,
    &[
        ".......kk.kk........",
        "......krrkrrk.......",
        "......kkrrrrkkk.....",
        "....kkoooooooookk...",
        "...kooyyooooowwwok..",
        "..kooyyooooowwwwwk..",
        "..koyooooooowwkkwk..",
        "kkoooooooooowwkkwk..",
        "kdkoooooooooowwwkkk.",
        "kddooooooooooookyyyk",
        "kdddoooooooooookrrk.",
        ".kddoooooooocccckk..",
        ".kddoooooooccccck...",
        "..kdooooooccccccck..",
        "..kddooooccccccck...",
        "...kddooocccccck....",
        "....kkddddccckk.....",
        "......kkkkkkk.......",
        ".......kr.kr........",
        "......krrkrrk.......",
    ],
)
.scaled(2);

pub const WING_UP: Sprite = Sprite::new(
    COLORS,
    &[
        "kkk.....", //
        "kcck....", "kccckk..", "kdcccck.", ".kdcccck", "..kkddk.", "........", "........",
        "........", "........",
    ],
)
.scaled(2);

pub const WING_DOWN: Sprite = Sprite::new(
    COLORS,
    &[
        "........", //
        "........", "........", "........", "..kkkkk.", ".kccccck", "kdcccck.", "kdccdk..",
        "kddkk...", "kkk.....",
    ],
)
.scaled(2);

pub const CLOUD: Sprite = Sprite::new(
    COLORS,
    &[
        "........wwww............",
        "......wwwwwwww..........",
        ".....wwwwwwwwww.www.....",
        "..wwwwwwwwwwwwwwwwwww...",
        ".wwwwwwwwwwwwwwwwwwwwww.",
        "wwwwwwwwwwwwwwwwwwwwwwww",
        "ggwwwwggwwwwwwwggwwwwwgg",
        ".gggggggggggggggggggggg.",
    ],
)
.scaled(6);
