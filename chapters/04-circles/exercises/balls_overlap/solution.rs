use nearmiss::Circle;

pub fn balls_overlap(a: Circle, b: Circle) -> bool {
    let dx = a.center().x - b.center().x;
    let dy = a.center().y - b.center().y;
    // When they touch, their centres are one radius of each apart.
    let reach = a.radius() + b.radius();
    dx * dx + dy * dy < reach * reach
}
