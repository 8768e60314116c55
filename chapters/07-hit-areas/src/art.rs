//! The sprites and their colours. The park itself is `images/park.png`.

use nearmiss_runtime::view::prelude::*;

pub const GRASS: [Color; 2] = [Color::hex(0x389351), Color::hex(0x3f9f58)];
pub const FOUL_GRASS: Color = Color::hex(0x276441);
pub const DIRT: Color = Color::hex(0xcf9a5e);
pub const WOOD: Color = Color::hex(0x6b3410);

const COLORS: &[(u8, Color)] = &[
    (b'k', NIGHT),
    (b'w', WHITE),
    (b'r', RED),
    (b'b', BLUE),
    (b'c', SKY),
    (b'y', YELLOW),
    (b's', Color::hex(0xf1c49a)),
    (b'g', Color::hex(0x8a4f1d)),
];

#[rustfmt::skip]
pub const BALL: Sprite = Sprite::new(COLORS, &[
    "..kkk..",
    ".kwwwk.",
    "kwwwwwk",
    "kwwwwwk",
    "kwwwwwk",
    ".kwwwk.",
    "..kkk..",
]);

#[rustfmt::skip]
pub const SPARK: Sprite = Sprite::new(COLORS, &[
    ".....y.....",
    ".y...y...y.",
    "..y.....y..",
    "...........",
    "...........",
    "yy.......yy",
    "...........",
    "...........",
    "..y.....y..",
    ".y...y...y.",
    ".....y.....",
]);

#[rustfmt::skip]
pub const PITCHER: Sprite = Sprite::new(COLORS, &[
    "...rrrr...",
    "..rrrrrr..",
    "..kssssk..",
    "...ssss...",
    "..wwrrww..",
    ".swwwwwwgg",
    ".swwwwwwgg",
    "..kkkkkk..",
    "..ww..ww..",
    "..ww..ww..",
    ".kkk..kkk.",
]);

#[rustfmt::skip]
pub const PITCHER_WINDING: Sprite = Sprite::new(COLORS, &[
    "ww.rrrr...",
    "wwrrrrrr..",
    "s.kssssk..",
    "s..ssss.gg",
    "swwwrrwwgg",
    "..wwwwww..",
    "..wwwwww..",
    "..kkkkwww.",
    "..ww...ww.",
    "..ww...kkk",
    ".kkk......",
]);

#[rustfmt::skip]
pub const BATTER: Sprite = Sprite::new(COLORS, &[
    "..bbbb....",
    ".bbbbbb...",
    ".bbbbbbbb.",
    ".bbssks...",
    "..ssss....",
    ".cccccc...",
    ".cccccccss",
    ".cccccccss",
    ".cccccc...",
    ".kkkkkk...",
    ".www.www..",
    ".ww...ww..",
    ".ww...ww..",
    ".kkk..kkk.",
]);

#[rustfmt::skip]
pub const RUNNER: Sprite = Sprite::new(COLORS, &[
    "..bbbb..",
    ".bbbbbbb",
    "..ssks..",
    "..ssss..",
    ".cccccc.",
    "sccccccs",
    "..kkkk..",
    "..w..w..",
    "..w..w..",
    ".kk..kk.",
]);

#[rustfmt::skip]
pub const RUNNER_STRIDING: Sprite = Sprite::new(COLORS, &[
    "..bbbb..",
    ".bbbbbbb",
    "..ssks..",
    "..ssss.s",
    ".ccccccs",
    "scccccc.",
    "s.kkkk..",
    ".ww..ww.",
    "kw....w.",
    "k.....kk",
]);
