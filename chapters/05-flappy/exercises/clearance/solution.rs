use nearmiss::Rect;

pub fn clearance(bird: Rect, pipes: Vec<Rect>) -> Option<f32> {
    if pipes.is_empty() {
        return None;
    }
    let mut least = f32::INFINITY;
    for pipe in pipes {
        // A gap is negative where the shadows overlap.
        let across = (pipe.left() - bird.right()).max(bird.left() - pipe.right());
        let down = (pipe.top() - bird.bottom()).max(bird.top() - pipe.bottom());
        // To touch, the bird must close both gaps.
        least = least.min(across.max(down));
    }
    Some(least.max(0.0))
}
