use nearmiss::{Circle, circles_overlap};

pub fn hits_ring(ball: Circle, ring: Circle, hole: f32) -> bool {
    let dx = ball.center().x - ring.center().x;
    let dy = ball.center().y - ring.center().y;
    // The hole is safe only for a ball that is wholly inside it.
    let room = hole - ball.radius();
    let in_hole = room >= 0.0 && dx * dx + dy * dy <= room * room;
    circles_overlap(ball, ring) && !in_hole
}
