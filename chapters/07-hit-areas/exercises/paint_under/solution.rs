use nearmiss::Rect;

pub fn paint_under(car: Rect, map: Vec<u8>, width: i32) -> u32 {
    let height = map.len() as i32 / width;
    // Round outwards to whole pixels, and then cut off whatever is beyond the map.
    let left = (car.left().floor() as i32).max(0);
    let right = (car.right().ceil() as i32).min(width);
    let top = (car.top().floor() as i32).max(0);
    let bottom = (car.bottom().ceil() as i32).min(height);

    let mut count = 0;
    for y in top..bottom {
        for x in left..right {
            if map[(x + y * width) as usize] == 1 {
                count += 1;
            }
        }
    }
    count
}
