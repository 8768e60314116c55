pub fn shared_bits(a: u8, b: u8, dx: i32) -> u8 {
    let distance = dx.unsigned_abs();
    if distance >= 8 {
        // They are clear of each other, and a plain shift this long would be an error.
        0
    } else if dx >= 0 {
        a & (b >> distance)
    } else {
        a & (b << distance)
    }
}
