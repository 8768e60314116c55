//! The sprites and their colours.

use nearmiss_runtime::palette::{BLUE, GREY, NIGHT, ORANGE, RED, SKY, WHITE, YELLOW};
use nearmiss_runtime::{Color, Sprite};

type Colors = &'static [(u8, Color)];

/// How one stage looks.
pub struct Theme {
    /// From the top of the screen to the bottom.
    pub sky: [u32; 4],
    /// The far hills, and the near ones.
    pub hills: [u32; 2],
    /// A tile's body, its shade, its light and its topping.
    pub tile: [(u8, Color); 4],
}

const fn theme(sky: [u32; 4], hills: [u32; 2], [body, shade, light, top]: [u32; 4]) -> Theme {
    let tile = [
        (b'#', Color::hex(body)),
        (b'-', Color::hex(shade)),
        (b'+', Color::hex(light)),
        (b't', Color::hex(top)),
    ];
    Theme { sky, hills, tile }
}

/// A meadow, ruins at dusk and a tower in the snow.
pub const THEMES: &[Theme] = &[
    theme(
        [0x8fd0f2, 0xa8dbf3, 0xc2e6f2, 0xdcefec],
        [0xb0d8d8, 0x8cc7b4],
        [0x8d5f3c, 0x654028, 0xaa7a50, 0x12a877],
    ),
    theme(
        [0x7d6aa8, 0xb07fa8, 0xe29c9c, 0xf6c596],
        [0xc48f9c, 0x9a7392],
        [0x5c5670, 0x3c3850, 0x7c7692, 0xcfc08a],
    ),
    theme(
        [0x2a3a70, 0x344884, 0x405896, 0x506ca8],
        [0x435a92, 0x37497c],
        [0x8794b5, 0x4a5575, 0xaab6d2, 0xf0f6ff],
    ),
];

impl Theme {
    /// One solid tile.
    pub fn tile(&'static self) -> Sprite {
        Sprite::new(&self.tile, BLOCK).scaled(2)
    }

    /// Grass, sand or snow, for a tile with nothing on top of it.
    pub fn topping(&'static self) -> Sprite {
        Sprite::new(
            &self.tile,
            &[
                "tttttttttttttttt",
                "tttttttttttttttt",
                "ttt-tttt--ttt-tt",
                "-t-.-tt-..-t-.--",
            ],
        )
        .scaled(2)
    }
}

const BLOCK: &[&str] = &[
    "+++++++++++++++-",
    "+##############-",
    "+##############-",
    "+###+##########-",
    "+##############-",
    "+#########--###-",
    "+##############-",
    "+##############-",
    "+##############-",
    "+##--##########-",
    "+##############-",
    "+##########+###-",
    "+##############-",
    "+#####-########-",
    "+##############-",
    "----------------",
];

/// A hidden block, once it has been struck.
pub const REVEALED: Sprite = Sprite::new(
    &[(b'#', ORANGE), (b'+', YELLOW), (b'-', Color::hex(0x9a6400))],
    BLOCK,
)
.scaled(2);

const COLORS: Colors = &[
    (b'k', NIGHT),
    (b's', SKY),
    (b'b', BLUE),
    (b'w', WHITE),
    (b'g', GREY),
    (b'y', YELLOW),
    (b'o', ORANGE),
    (b'r', RED),
];

/// A sprite in the robot's colours, and at its scale.
pub const fn sprite(rows: &'static [&'static str]) -> Sprite {
    Sprite::new(COLORS, rows).scaled(2)
}

/// The robot without its legs, which are drawn below.
pub(crate) const ROBOT: Sprite = sprite(&[
    ".kkkkkkkkkk.",
    "kwsssssssssk",
    "ksskkkkkkksk",
    "ksskkwkkwksk",
    "kbskkwkkwksk",
    "kbssssssssbk",
    ".kkkkkkkkkk.",
    "kgkssssssbkk",
    "kgksssyysbgk",
    "kykbssssbbyk",
    ".kkkkkkkkkk.",
]);
pub(crate) const LEGS_TOGETHER: Sprite = sprite(&["..kgk..kgk..", "..kgkk.kgkk.", "..kkkk.kkkk."]);
pub(crate) const LEGS_APART: Sprite = sprite(&[".kgk....kgkk", "kgk......kgk", "kkk.......kk"]);

/// The goal.
pub const FLAG: Sprite = sprite(&[
    "..kk............",
    ".kyykkkkkkkkkkk.",
    "..kwkyykkyykkyk.",
    "..kwkyykkyykkyk.",
    "..kwkkkyykkyykk.",
    "..kwkkkyykkyykk.",
    "..kwkyykkyykkyk.",
    "..kwkyykkyykkyk.",
    "..kwkkkkkkkkkkk.",
    "..kwk...........",
    "..kwk...........",
    "..kwk...........",
    "..kwk...........",
    "..kwk...........",
    ".kgggk..........",
    "kgggggk.........",
]);
