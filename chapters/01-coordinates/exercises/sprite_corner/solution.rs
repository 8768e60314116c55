use nearmiss::Vec2;

pub fn sprite_corner(center: Vec2, size: Vec2) -> Vec2 {
    // Left is a smaller x and up is a smaller y, so both halves are taken off.
    Vec2::new(center.x - size.x / 2.0, center.y - size.y / 2.0)
}
