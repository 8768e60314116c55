//! The sprites. A fighter faces right, and each character is drawn three pixels wide.

use nearmiss_runtime::palette::{BLACK, BLUE, ORANGE, PINK, RED, SKY, WHITE, YELLOW};
use nearmiss_runtime::{Color, Sprite};

pub type Rows = &'static [&'static str];
pub type Colors = &'static [(u8, Color)];

pub const SCALE: u8 = 3;
const SKIN: Color = Color::hex(0xf0c49a);
const HAIR: Color = Color::hex(0x6b4630);

#[rustfmt::skip]
pub const BLUE_SUIT: Colors = &[
    (b'g', SKY), (b'd', BLUE), (b'r', PINK), (b'b', WHITE), (b's', SKIN), (b'h', HAIR), (b'e', BLACK),
];
#[rustfmt::skip]
pub const ORANGE_SUIT: Colors = &[
    (b'g', ORANGE), (b'd', HAIR), (b'r', WHITE), (b'b', WHITE), (b's', SKIN), (b'h', HAIR), (b'e', BLACK),
];
const FIRE: Colors = &[(b'r', RED), (b'y', YELLOW), (b'w', WHITE), (b'h', HAIR)];

#[rustfmt::skip]
pub const FIREBALL: Sprite = Sprite::new(FIRE, &[
    "r...rrr.",
    "..rryyyr",
    "rryyywwr",
    "..rryyyr",
    ".r..rrr.",
]).scaled(2);

#[rustfmt::skip]
pub const LANTERN: Sprite = Sprite::new(FIRE, &[
    "..hhhh..",
    ".rrrrrr.",
    "rryyyyrr",
    "rrywwyrr",
    "rrywwyrr",
    "rryyyyrr",
    ".rrrrrr.",
    "..hhhh..",
]).scaled(2);

#[rustfmt::skip]
pub const STAND: Rows = &[
    "......hhhh..............",
    ".....hhhhhh.............",
    "..r.rrrrrrr.............",
    ".r.r.hsses..............",
    "r....hsssss.............",
    "......ssss..............",
    ".....gggggg..ss.........",
    "....gggdgggg.ss.........",
    "....ggggdggggss.........",
    "....ggsssdgggg..........",
    "....ggsssgg.............",
    ".....gggggg.............",
    ".....bbbbbb.............",
    ".....ggbggg.............",
    "....gggbgggg............",
    "....ggg..ggg............",
    "...ggg....ggg...........",
    "...ggg....ggg...........",
    "...ddd....ddd...........",
    "...ssss...sssss.........",
];

#[rustfmt::skip]
pub const STEP: Rows = &[
    "......hhhh..............",
    ".....hhhhhh.............",
    "..r.rrrrrrr.............",
    ".r.r.hsses..............",
    "r....hsssss.............",
    "......ssss..............",
    ".....gggggg..ss.........",
    "....gggdgggg.ss.........",
    "....ggggdggggss.........",
    "....ggsssdgggg..........",
    "....ggsssgg.............",
    ".....gggggg.............",
    ".....bbbbbb.............",
    ".....ggbggg.............",
    ".....ggbggg.............",
    ".....gggggg.............",
    ".....ggg.ggg............",
    "....ggg..ggg............",
    "....ddd..ddd............",
    "....ssss.sssss..........",
];

#[rustfmt::skip]
pub const DUCK: Rows = &[
    "........................",
    "........................",
    "........................",
    "........................",
    "........................",
    "........................",
    "........................",
    "........................",
    "........................",
    "......hhhh..............",
    ".....hhhhhh.............",
    "..r.rrrrrrr.............",
    ".r.r.hsses..............",
    "r....hsssss.............",
    "......ssss..............",
    "....ggggggg.ss..........",
    "...gggsssgggss..........",
    "...bbbbbbbggg...........",
    "..gggggg..ggg...........",
    "..sssss...sssss.........",
];

#[rustfmt::skip]
pub const WIND_UP: Rows = &[
    "......hhhh..............",
    ".....hhhhhh.............",
    "..r.rrrrrrr.............",
    ".r.r.hsses..............",
    "r....hsssss.............",
    "......ssss..............",
    ".....gggggg.............",
    "...ggggdgggg............",
    ".ssgggggdgggss..........",
    ".ssggggggdggss..........",
    ".....gggggg.............",
    ".....gggggg.............",
    ".....bbbbbb.............",
    ".....ggbggg.............",
    "....gggbgggg............",
    "....ggg..ggg............",
    "...ggg....ggg...........",
    "...ggg....ggg...........",
    "...ddd....ddd...........",
    "...ssss...sssss.........",
];

#[rustfmt::skip]
pub const PUNCH: Rows = &[
    "......hhhh..............",
    ".....hhhhhh.............",
    "..r.rrrrrrr.............",
    ".r.r.hsses..............",
    "r....hsssss.............",
    "......ssss..............",
    ".....gggggggggggssssss..",
    "....gggdgggggggggsssss..",
    "....ggggdgg........sss..",
    "....ggsssdg.............",
    "....ggsssgg.............",
    ".....gggggg.............",
    ".....bbbbbb.............",
    ".....ggbggg.............",
    "....gggbgggg............",
    "....ggg..ggg............",
    "...ggg....ggg...........",
    "...ggg....ggg...........",
    "...ddd....ddd...........",
    "...ssss...sssss.........",
];

#[rustfmt::skip]
pub const KNEE: Rows = &[
    "......hhhh..............",
    ".....hhhhhh.............",
    "..r.rrrrrrr.............",
    ".r.r.hsses..............",
    "r....hsssss.............",
    "......ssss..............",
    ".....gggggg..ss.........",
    "....gggdgggg.ss.........",
    "....ggggdggggss.........",
    "....ggsssdgggg..........",
    "....ggsssgg.............",
    ".....gggggg.............",
    ".....bbbbbb.............",
    ".....ggbgggggg..........",
    ".....ggbggggggg.........",
    ".....ggg....ggg.........",
    ".....ggg....ddd.........",
    ".....ggg....ssss........",
    ".....ddd................",
    ".....sssss..............",
];

#[rustfmt::skip]
pub const KICK: Rows = &[
    "......hhhh..............",
    ".....hhhhhh.............",
    "..r.rrrrrrr.............",
    ".r.r.hsses..............",
    "r....hsssss.............",
    "......ssss..............",
    ".....gggggg..ss.........",
    "....gggdgggg.ss.........",
    "....ggggdggggss.........",
    "....ggsssdgggg..........",
    "....ggsssgg.............",
    ".....gggggg.............",
    ".....bbbbbbggggg......ss",
    ".....ggbggggggggggggdsss",
    ".....ggbggggggggggggdsss",
    ".....ggg................",
    ".....ggg................",
    ".....ggg................",
    ".....ddd................",
    ".....sssss..............",
];

#[rustfmt::skip]
pub const REEL: Rows = &[
    "........................",
    "...hhhh.................",
    "r.hhhhhh................",
    ".rrrrrrrr...............",
    "..hseses................",
    "..hssses................",
    "...ssss....ss...........",
    "...gggggg.gss...........",
    "...ggdggggg.............",
    ".ssgggdggg..............",
    ".ss.ggggdg..............",
    "....gggggg..............",
    ".....bbbbbb.............",
    ".....ggbggg.............",
    "....gggbgggg............",
    "....ggg..ggg............",
    "...ggg....ggg...........",
    "...ggg....ggg...........",
    "...ddd....ddd...........",
    "...ssss...sssss.........",
];
