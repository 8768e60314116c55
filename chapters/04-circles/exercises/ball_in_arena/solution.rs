use nearmiss::Circle;

pub fn ball_in_arena(ball: Circle, arena: Circle) -> bool {
    let dx = ball.center().x - arena.center().x;
    let dy = ball.center().y - arena.center().y;
    // How far the ball can roll from the middle.
    let room = arena.radius() - ball.radius();
    // Squaring would hide a minus sign, so look for one first.
    room >= 0.0 && dx * dx + dy * dy <= room * room
}
