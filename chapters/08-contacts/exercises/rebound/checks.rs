use nearmiss_exercise::prelude::*;

checks! {
    fn rebound(velocity: Vec2, normal: Vec2, restitution: f32) -> Vec2;
    marked: false;

    #[points(2)]
    only_the_part_that_goes_in_changes {
        (point(3, 4), point(0, -1), 1.0) => point(3, -4),
        (point(3, 4), point(0, -1), 0.5) => point(3, -2),
        (point(3, 4), point(0, -1), 0.0) => point(3, 0),
        (point(-4, 2), point(1, 0), 0.25) => point(1, 2),
    }
    #[points(2)]
    the_surface_can_be_tilted {
        (point(0, 5), Vec2::new(0.6, -0.8), 0.0) => Vec2::new(2.4, 1.8),
        (point(0, 5), Vec2::new(0.6, -0.8), 1.0) => Vec2::new(4.8, -1.4),
        (point(-3, 4), Vec2::new(0.6, -0.8), 0.5) => Vec2::new(1.5, -2.0),
    }
    #[points(2)]
    a_ball_that_is_leaving_carries_on {
        (point(3, -2), point(0, -1), 1.0) => point(3, -2),
        (point(3, 0), point(0, -1), 1.0) => point(3, 0),
        (point(3, 1), point(0, -1), 1.0) => point(3, -1),
    }
    #[points(4)]
    random_cases {}
}

fn reference(velocity: Vec2, normal: Vec2, restitution: f32) -> Vec2 {
    bounce(velocity, normal, restitution)
}

fn random(dice: &mut Dice) -> Arguments {
    let mut normal =
        [Vec2::NEG_Y, Vec2::new(0.6, -0.8), Vec2::new(0.8, -0.6)][dice.int(0..=2) as usize];
    for _ in 0..dice.int(0..=3) {
        normal = normal.perp();
    }
    (dice.point(-5..=5), normal, dice.number(0..=4) / 4.0)
}

/// The ball meets the surface at (0, 0).
fn draw(picture: &mut Picture, (velocity, normal, _): Arguments, after: Vec2) {
    let along = normal.perp() * 4.0;
    picture
        .add("surface", Part::Line(-along, along, 0.0))
        .add("normal", Part::Arrow(Vec2::ZERO, normal))
        .add("velocity", Part::Arrow(-velocity, Vec2::ZERO))
        .answer(Part::Arrow(Vec2::ZERO, after));
}

const MISTAKES: &[Mistake] = &[
    (
        "You bounce a ball that is leaving already. Look at the sign of the dot product first.",
        |velocity, normal, restitution| {
            velocity - normal * velocity.dot(normal) * (1.0 + restitution)
        },
    ),
    (
        "You take away too little. Take the part that goes in once to slide, and then a share more.",
        |velocity, normal, restitution| velocity - going_in(velocity, normal) * restitution,
    ),
    (
        "You slow the whole velocity. The part along the surface must stay as it is.",
        |velocity, normal, restitution| {
            if velocity.dot(normal) < 0.0 {
                reference(velocity, normal, 1.0) * restitution
            } else {
                velocity
            }
        },
    ),
    (
        "You add the part that goes in, so the ball goes in faster. Take it away.",
        |velocity, normal, restitution| velocity + going_in(velocity, normal) * (1.0 + restitution),
    ),
    (
        "You bounce only the balls that are leaving. Going in, the dot product is below zero.",
        |velocity, normal, restitution| reference(velocity, -normal, restitution),
    ),
];

fn going_in(velocity: Vec2, normal: Vec2) -> Vec2 {
    normal * velocity.dot(normal).min(0.0)
}
