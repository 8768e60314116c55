use nearmiss::{Rect, Vec2};

pub fn catch_cloud(body: Rect, step: Vec2, cloud: Rect, drift: Vec2) -> Rect {
    // Seen from the cloud, the feet come down by `closing`, even if both are going up.
    let gap = cloud.top() - body.bottom();
    let closing = step.y - drift.y;
    if gap < 0.0 || closing <= gap {
        return body.moved(step);
    }
    let time = gap / closing;
    let (body_then, cloud_then) = (body.moved(step * time), cloud.moved(drift * time));
    if body_then.left() < cloud_then.right() && cloud_then.left() < body_then.right() {
        body_then.moved(drift * (1.0 - time))
    } else {
        body.moved(step)
    }
}
