use nearmiss::{Circle, Vec2};

pub fn push_apart(a: Circle, a_weight: f32, b: Circle, b_weight: f32) -> (Vec2, Vec2) {
    let offset = a.center() - b.center();
    let depth = (a.radius() + b.radius() - offset.length()).max(0.0);
    let normal = offset.normalize_or(Vec2::new(0.0, -1.0));
    // Each is moved by the other's share of the weight.
    let total = a_weight + b_weight;
    let new_a = a.center() + normal * depth * (b_weight / total);
    let new_b = b.center() - normal * depth * (a_weight / total);
    (new_a, new_b)
}
