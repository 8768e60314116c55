pub fn which_cell(position: f32, size: f32) -> i32 {
    // By itself, `as` would round a negative number up, towards zero.
    (position / size).floor() as i32
}
