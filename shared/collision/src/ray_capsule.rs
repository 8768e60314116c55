use crate::hit::soonest;
use crate::ray_circle::ray_circle;
use crate::{Capsule, Circle, Hit, Segment};

/// For a ray that starts outside. It can enter by either round end, or by the flat side that faces it.
pub(crate) fn ray_capsule(ray: Segment, capsule: Capsule) -> Option<Hit> {
    let spine = capsule.spine();
    let round_end = |center| ray_circle(ray, Circle::new(center, capsule.radius()));
    if spine.start() == spine.end() {
        return round_end(spine.start());
    }
    soonest([
        flat_side(ray, capsule),
        round_end(spine.start()),
        round_end(spine.end()),
    ])
}

fn flat_side(ray: Segment, capsule: Capsule) -> Option<Hit> {
    let spine = capsule.spine();
    // Each of these three is a distance from the spine, times the spine's length.
    let facing = spine.side(ray.start()).signum();
    let (before, after) = (
        facing * spine.side(ray.start()),
        facing * spine.side(ray.end()),
    );
    let rim = f64::from(capsule.radius()) * spine.length();

    if after >= before || after > rim {
        return None;
    }
    let time = ((before - rim) / (before - after)).max(0.0) as f32;
    let along = (ray.at(time) - spine.start()).dot(spine.arrow());
    let is_beside = 0.0 < along && along < spine.arrow().length_squared();
    is_beside.then(|| Hit {
        time,
        normal: spine.outwards() * -facing as f32,
    })
}
