use nearmiss::{Segment, Vec2};

pub fn laps_gained(step: Segment, finish: Segment) -> i32 {
    if !nearmiss::segments_intersect(step, finish) {
        return 0;
    }
    let (was, now) = (side(finish, step.start()), side(finish, step.end()));
    // A car that was in line was past already, and has had its lap.
    if was < 0.0 && now >= 0.0 {
        1
    } else if was >= 0.0 && now < 0.0 {
        -1
    } else {
        0
    }
}

/// Over 0 on the right of `line`, under 0 on its left, and 0 in line with it.
fn side(line: Segment, point: Vec2) -> f32 {
    line.arrow().perp_dot(point - line.start())
}
