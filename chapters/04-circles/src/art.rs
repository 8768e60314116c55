//! The sprites.

use nearmiss_runtime::view::prelude::*;

const COLORS: &[(u8, Color)] = &[
    (b'y', YELLOW),
    (b'o', ORANGE),
    (b'r', RED),
    (b'w', WHITE),
    (b'g', GREY),
    (b's', SKY),
    (b'b', BLUE),
    (b'n', Color::hex(0xa8703a)),
    (b'd', Color::hex(0x6b4423)),
];

pub const COIN: Sprite = Sprite::new(
    COLORS,
    &[
        ".....oooooo.....",
        "...ooyyyyyyoo...",
        "..oyywwyyyyyyo..",
        ".oywwyyyyyyyyyo.",
        ".oywyyyooyyyyyo.",
        "oyyyyyyooyyyyyyo",
        "oyyyooooooooyyyo",
        "oyyyyooooooyyyyo",
        "oyyyyyooooyyyyyo",
        "oyyyyooooooyyyyo",
        "oyyyyooyyooyyyoo",
        ".oyyyyyyyyyyyoo.",
        ".oyyyyyyyyyyooo.",
        "..oyyyyyyyoooo..",
        "...oooooooooo...",
        ".....oooooo.....",
    ],
)
.scaled(3);

pub const CRATE: Sprite = Sprite::new(
    COLORS,
    &[
        "gooooooooooooogg",
        "onnnnnnnnnnnnnnd",
        "ondddddddddddond",
        "ondnndnndnnoonnd",
        "ondnndnndnoondnd",
        "ondnndnndoonddnd",
        "ondnndnnoondndnd",
        "ondnndnoondnndnd",
        "ondnndoonddnndnd",
        "ondnnoondndnndnd",
        "ondnoondnndnndnd",
        "ondoonddnndnndnd",
        "onoondddddddddnd",
        "onnnnnnnnnnnnnnd",
        "gnnnnnnnnnnnnnng",
        "ggddddddddddddgg",
    ],
)
.scaled(3);

pub const ROCKET: Sprite = Sprite::new(
    COLORS,
    &[
        "rrr.wwwwwwwwwwwrr...",
        "yrrwwwwwwwwsswwrrrr.",
        "yyggwwwwwwwsbwwrrrrr",
        "yrrggggggggggggrrrr.",
        "rrr.gggggggggggrr...",
    ],
)
.scaled(3);
