use nearmiss::Rect;

pub fn points_scored(bird: Rect, speed: f32, pipes: Vec<Rect>) -> u32 {
    let now = bird.left();
    let before = now - speed;
    let mut points = 0;
    for pipe in pipes {
        // A pipe that was exactly level a frame ago has had its point already.
        if before < pipe.right() && pipe.right() <= now {
            points += 1;
        }
    }
    points
}
