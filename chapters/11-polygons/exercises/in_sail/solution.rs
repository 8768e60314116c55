use nearmiss::Vec2;

pub fn in_sail(p: Vec2, a: Vec2, b: Vec2, c: Vec2) -> bool {
    let (ab, bc, ca) = (side(a, b, p), side(b, c, p), side(c, a, p));
    let all_right = ab > 0.0 && bc > 0.0 && ca > 0.0;
    let all_left = ab < 0.0 && bc < 0.0 && ca < 0.0;
    all_right || all_left
}

fn side(start: Vec2, end: Vec2, point: Vec2) -> f32 {
    (end - start).perp_dot(point - start)
}
