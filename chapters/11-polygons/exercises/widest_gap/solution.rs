use nearmiss::Vec2;

pub fn widest_gap(ship: Vec<Vec2>, rock: Vec<Vec2>) -> f32 {
    let mut widest: f32 = 0.0;
    // The edge that faces the gap can belong to either shape.
    let mut all = axes(&ship);
    all.extend(axes(&rock));
    for axis in all {
        let (ship_start, ship_end) = shadow(&ship, axis);
        let (rock_start, rock_end) = shadow(&rock, axis);
        widest = widest.max(rock_start - ship_end).max(ship_start - rock_end);
    }
    widest
}

/// An arrow of length 1 for each edge, square on to it.
fn axes(corners: &[Vec2]) -> Vec<Vec2> {
    let mut found = Vec::new();
    for index in 0..corners.len() {
        let edge = corners[(index + 1) % corners.len()] - corners[index];
        found.push(-edge.perp().normalize());
    }
    found
}

/// Where a shape's shadow starts and ends, along `axis`.
fn shadow(corners: &[Vec2], axis: Vec2) -> (f32, f32) {
    let mut start = f32::INFINITY;
    // A whole shadow can be below 0.
    let mut end = f32::NEG_INFINITY;
    for corner in corners {
        start = start.min(corner.dot(axis));
        end = end.max(corner.dot(axis));
    }
    (start, end)
}
