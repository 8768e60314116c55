use nearmiss::{Segment, Vec2};

pub fn nearest_on_rail(rail: Segment, thief: Vec2) -> Vec2 {
    let arrow = rail.arrow();
    // With no length, the share would be 0 / 0.
    if arrow == Vec2::ZERO {
        return rail.start();
    }
    let share = (thief - rail.start()).dot(arrow) / arrow.dot(arrow);
    rail.start() + arrow * share.clamp(0.0, 1.0)
}
