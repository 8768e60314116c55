pub fn pixel_index(x: i32, y: i32, width: i32, height: i32) -> Option<usize> {
    // Each axis needs its own test, or a pixel off one side would land in another row.
    if x < 0 || x >= width || y < 0 || y >= height {
        return None;
    }
    let pixels_before = x + y * width;
    Some((pixels_before * 4) as usize)
}
