use nearmiss::{Hit, Rect, Vec2, bounce, rects_overlap, rects_sweep};

pub fn padded_room(mut ball: Rect, mut velocity: Vec2, walls: Vec<Rect>) -> Vec2 {
    // The share of the frame that is left.
    let mut rest = 1.0;
    for _ in 0..8 {
        let motion = velocity * rest;
        let Some(hit) = first_hit(ball, motion, &walls) else {
            return ball.center() + motion;
        };
        ball = ball.moved(motion * hit.time);
        velocity = bounce(velocity, hit.normal, 0.5);
        // The time is a share of this sweep, and not of the whole frame.
        rest *= 1.0 - hit.time;
    }
    ball.center()
}

fn first_hit(ball: Rect, motion: Vec2, walls: &[Rect]) -> Option<Hit> {
    // A quick test must cover the whole journey. Having none at all would be right too.
    let journey = Rect::from_center(ball.center() + motion / 2.0, ball.size() + motion.abs());
    let mut first = None;
    let mut least = f32::INFINITY;
    for &wall in walls {
        if !rects_overlap(journey, wall) {
            continue;
        }
        let Some(hit) = rects_sweep(ball, motion, wall) else {
            continue;
        };
        if hit.time < least {
            (first, least) = (Some(hit), hit.time);
        }
    }
    first
}
