use nearmiss_exercise::prelude::*;

checks! {
    fn closest_shave(ship: Circle, ship_motion: Vec2, rock: Circle, rock_motion: Vec2) -> f32;
    marked: true;
    forbidden: distance, closest_points, contact;

    #[points(2)]
    it_can_be_nearest_at_any_moment_of_the_frame {
        (circle(2, 2, 1), point(8, 0), circle(5, 7, 2), point(0, 0)) => 2.0,
        (circle(2, 2, 1), point(3, 0), circle(8, 6, 1), point(0, 0)) => 3.0,
        (circle(5, 2, 2), point(4, 0), circle(2, 6, 2), point(0, 0)) => 1.0,
        (circle(2, 2, 1), point(8, 6), circle(3, 9, 1), point(0, 0)) => 3.0,
        (circle(2, 2, 1), point(4096, 0), circle(9, 5, 1), point(0, 0)) => 1.0,
    }
    #[points(2)]
    both_move_at_once {
        (circle(2, 2, 1), point(4, 0), circle(8, 6, 1), point(-4, 0)) => 2.0,
        (circle(2, 2, 1), point(0, 0), circle(7, 0, 1), point(0, 6)) => 3.0,
        // Their paths cross, but the rock gets there later.
        (circle(3, 9, 1), point(8, 0), circle(4, 2, 1), point(0, 8)) => 3.0 * std::f32::consts::SQRT_2 - 2.0,
        // They keep pace.
        (circle(2, 2, 1), point(6, 0), circle(5, 2, 1), point(6, 0)) => 1.0,
    }
    #[points(2)]
    touching_or_overlapping_leaves_no_gap {
        (circle(2, 2, 1), point(8, 0), circle(6, 5, 2), point(0, 0)) => 0.0,
        (circle(2, 4, 1), point(5, 0), circle(8, 4, 1), point(-5, 0)) => 0.0,
        (circle(4, 4, 2), point(-3, 0), circle(5, 4, 1), point(3, 0)) => 0.0,
        (circle(2, 2, 1), point(8, 0), Circle::new(point(6, 5), 1.75), point(0, 0)) => 0.25,
    }
    #[points(4)]
    random_cases {}
}

/// Cuts the frame into sub-steps. Slow, and right only at low speeds.
fn reference(ship: Circle, ship_motion: Vec2, rock: Circle, rock_motion: Vec2) -> f32 {
    let looks = (0..=360).map(|look| look as f32 / 360.0);
    least_gap((ship, ship_motion, rock, rock_motion), looks).max(0.0)
}

/// The smallest gap at any of these `times`. An overlap is below 0.
fn least_gap(
    (ship, ship_motion, rock, rock_motion): Arguments,
    times: impl IntoIterator<Item = f32>,
) -> f32 {
    let apart = |time: f32| {
        (ship.center() + ship_motion * time).distance(rock.center() + rock_motion * time)
    };
    let least = times.into_iter().map(apart).fold(f32::INFINITY, f32::min);
    least - ship.radius() - rock.radius()
}

fn random(dice: &mut Dice) -> Arguments {
    let (ship, rock) = (dice.circle(2..=9, 1..=2), dice.circle(2..=9, 1..=2));
    (ship, dice.point(-4..=4), rock, dice.point(-4..=4))
}

/// A huge motion is cut short, to fit the picture.
fn draw(picture: &mut Picture, (ship, ship_motion, rock, rock_motion): Arguments, _: f32) {
    picture.add("ship", ship).add("rock", rock);
    for (circle, motion) in [(ship, ship_motion), (rock, rock_motion)] {
        if motion != Vec2::ZERO {
            let end = circle.center() + motion.clamp_length_max(14.0);
            picture.add("motion", Part::Arrow(circle.center(), end));
        }
    }
}

const MISTAKES: &[Mistake] = &[
    (
        "You look only at the start and the end of the frame. They may be nearest in between.",
        |ship, ship_motion, rock, rock_motion| {
            least_gap((ship, ship_motion, rock, rock_motion), [0.0, 1.0]).max(0.0)
        },
    ),
    (
        "You leave the rock standing still. Ride on it, and see how the ship moves from there.",
        |ship, ship_motion, rock, _| reference(ship, ship_motion, rock, Vec2::ZERO),
    ),
    (
        "You add the motions. Two that move alike get no nearer, so subtract the rock's.",
        |ship, ship_motion, rock, rock_motion| reference(ship, ship_motion, rock, -rock_motion),
    ),
    (
        "You subtract the wrong way round. Seen from the rock, the ship moves by its own motion minus the rock's.",
        |ship, ship_motion, rock, rock_motion| reference(ship, rock_motion, rock, ship_motion),
    ),
    (
        "You measure between the centres. The rims are nearer, by both radii.",
        |ship, ship_motion, rock, rock_motion| {
            signed_gap(ship, ship_motion, rock, rock_motion) + ship.radius() + rock.radius()
        },
    ),
    (
        "You give a gap of less than 0 when they overlap. It must be 0.",
        signed_gap,
    ),
];

/// Below 0 for an overlap. Looks are too rough for this where the centres nearly meet, so it homes in.
fn signed_gap(ship: Circle, ship_motion: Vec2, rock: Circle, rock_motion: Vec2) -> f32 {
    let gap = |time| least_gap((ship, ship_motion, rock, rock_motion), [time]);
    let (mut early, mut late) = (0.0, 1.0);
    for _ in 0..30 {
        let third = (late - early) / 3.0;
        if gap(early + third) < gap(late - third) {
            late -= third;
        } else {
            early += third;
        }
    }
    gap(early)
}
