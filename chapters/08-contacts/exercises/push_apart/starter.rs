//! # Crowded field
//!
//! In a farming game, every animal is a circle, with a weight that is more than 0. Return the new
//! centres of `a` and `b`, in that order, as a pair in brackets.
//!
//! - If they overlap, they move straight away from each other until they just touch. One that is
//!   three times as heavy as the other moves a third as far.
//! - If they have the same centre, `a` goes up the screen and `b` goes down.
//! - If they only touch, or are apart, they stay where they are.
//!
//! The function below went out in the game, and players have sent in two complaints:
//!
//! - "A chick walked into my bull, and shoved it across the field."
//! - "I bought two sheep, and they arrived on the same spot. They stood there, one inside the other."
//!
//! Find both bugs, and mend them.

use nearmiss::{Circle, Vec2};

pub fn push_apart(a: Circle, a_weight: f32, b: Circle, b_weight: f32) -> (Vec2, Vec2) {
    let offset = a.center() - b.center();
    let depth = (a.radius() + b.radius() - offset.length()).max(0.0);
    // Never divide by zero.
    let normal = offset / offset.length().max(0.0001);
    let total = a_weight + b_weight;
    let new_a = a.center() + normal * depth * (a_weight / total);
    let new_b = b.center() - normal * depth * (b_weight / total);
    (new_a, new_b)
}
