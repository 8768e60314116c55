//! Two masks that are small enough to read: a byte to a row.

#[rustfmt::skip]
pub const CRESCENT: [u8; 8] = [
    0b0011_1100,
    0b0111_0000,
    0b1110_0000,
    0b1110_0000,
    0b1110_0000,
    0b1111_0000,
    0b0111_1110,
    0b0011_1100,
];

#[rustfmt::skip]
pub const ARROW: [u8; 8] = [
    0b0000_0000,
    0b0001_0000,
    0b0111_0000,
    0b1111_1111,
    0b0111_0000,
    0b0001_0000,
    0b0001_0000,
    0b0000_0000,
];

// ANCHOR: shared
/// The pixels of row `a` that are also in row `b`, which is `dx` to its right.
pub fn shared(a: u8, b: u8, dx: i32) -> u8 {
    let lined_up = if dx >= 0 {
        b.unbounded_shr(dx.unsigned_abs())
    } else {
        b.unbounded_shl(dx.unsigned_abs())
    };
    a & lined_up
}
// ANCHOR_END: shared
