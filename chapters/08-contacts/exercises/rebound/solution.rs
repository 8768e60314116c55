use nearmiss::Vec2;

pub fn rebound(velocity: Vec2, normal: Vec2, restitution: f32) -> Vec2 {
    let outwards = velocity.dot(normal);
    if outwards >= 0.0 {
        return velocity;
    }
    // Keep the part along the surface, and send back a share of the part that goes in.
    let going_in = normal * outwards;
    let along = velocity - going_in;
    along - going_in * restitution
}
