//! The sprites.

use nearmiss_runtime::view::prelude::*;

const SKIN: Color = Color::hex(0xf0c49a);
const COLORS: &[(u8, Color)] = &[
    (b'#', BLACK),
    (b's', SKIN),
    (b'w', WHITE),
    (b'b', BLUE),
    (b'k', SKY),
    (b'y', YELLOW),
    (b'g', GREEN),
];

#[rustfmt::skip]
pub const THIEF: Sprite = Sprite::new(COLORS, &[
    "..kkkkkk..",
    ".kkkkkkkk.",
    ".#w####w#.",
    ".ssssssss.",
    "..ssssss..",
    ".wwwwwwww.",
    "s########s",
    "swwwwwwwws",
    ".########.",
    "..kk..kk..",
    "..kk..kk..",
]);

#[rustfmt::skip]
pub const GUARD: Sprite = Sprite::new(COLORS, &[
    "..bbbbbbbb..",
    ".bbbbyybbbb.",
    ".##########.",
    "..s#ssss#s..",
    "..ssssssss..",
    "..ss####ss..",
    ".bbbbwwbbbb.",
    "bbbybbbbbbbb",
    "sbbbbbbbbbbs",
    ".####yy####.",
    "..bbb..bbb..",
    "..###..###..",
]);

#[rustfmt::skip]
pub const GEM: Sprite = Sprite::new(COLORS, &[
    "..ggggggg..",
    ".gwwgggggg.",
    "gwwgggggggg",
    "ggggggggggg",
    ".ggwgggggg.",
    "..ggwgggg..",
    "...ggggg...",
    "....ggg....",
    ".....g.....",
]);
