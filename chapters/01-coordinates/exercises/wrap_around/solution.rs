use nearmiss::Vec2;

pub fn wrap_around(center: Vec2, size: Vec2, screen: Vec2) -> Vec2 {
    let x = wrap(center.x, size.x, screen.x);
    let y = wrap(center.y, size.y, screen.y);
    Vec2::new(x, y)
}

fn wrap(center: f32, size: f32, screen: f32) -> f32 {
    // These are the two centres at which the ship just touches the screen.
    let first = -size / 2.0;
    let last = screen + size / 2.0;
    if center < first {
        last
    } else if center > last {
        first
    } else {
        center
    }
}
