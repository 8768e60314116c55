use nearmiss::{Circle, Segment};

pub fn through_smoke(ray: Segment, cloud: Circle) -> f32 {
    let (length, offset) = (ray.arrow().length(), cloud.center() - ray.start());
    let along = ray.arrow().dot(offset) / length;
    let aside = ray.arrow().perp_dot(offset) / length;
    if aside.abs() >= cloud.radius() {
        return 0.0;
    }
    // The rim is as far on from the closest place as it is back.
    let back = (cloud.radius() * cloud.radius() - aside * aside).sqrt();
    let enter = (along - back).clamp(0.0, length);
    let leave = (along + back).clamp(0.0, length);
    leave - enter
}
