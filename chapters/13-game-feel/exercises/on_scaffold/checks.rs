use nearmiss_exercise::prelude::*;

checks! {
    fn on_scaffold(body: Rect, step: f32, was_grounded: bool, planks: Vec<Rect>) -> f32;
    marked: true;
    forbidden: World;

    #[points(3)]
    only_feet_that_were_on_the_ground_snap {
        (rect(3, 2, 2, 3), 1.0, false, vec![rect(2, 8, 4, 1)]) => 6.0,
        (rect(3, 2, 2, 3), 1.0, true, vec![rect(2, 8, 4, 1)]) => 8.0,
        (rect(3, 2, 2, 3), 0.5, true, vec![rect(2, 8, 4, 1)]) => 5.5,
        (rect(3, 2, 2, 3), 0.0, true, vec![rect(2, 7, 4, 1)]) => 7.0,
        (rect(3, 2, 2, 3), -1.0, true, vec![rect(2, 5, 4, 1)]) => 4.0,
        (rect(3, 2, 2, 3), 1.0, true, vec![rect(5, 6, 4, 1), rect(0, 7, 3, 1)]) => 6.0,
    }
    #[points(3)]
    a_plank_holds_only_feet_that_were_above_it {
        (rect(3, 6, 2, 3), 1.0, false, vec![rect(2, 8, 4, 1)]) => 10.0,
        (rect(3, 5, 2, 3), 1.0, true, vec![rect(2, 8, 4, 1)]) => 8.0,
        (Rect::new(3.0, 5.25, 2.0, 3.0), 0.5, false, vec![rect(2, 8, 4, 1)]) => 8.75,
        (rect(3, 2, 2, 3), 1.0, true, vec![rect(2, 5, 4, 1), rect(2, 3, 4, 1)]) => 5.0,
        (rect(3, 0, 2, 3), 9.0, false, vec![rect(2, 8, 4, 1), rect(4, 5, 4, 1), rect(0, 10, 4, 1)]) => 5.0,
    }
    #[points(4)]
    random_cases {}
}

/// Looks at each row of pixels under the feet in turn. Right only for whole numbers.
fn reference(body: Rect, step: f32, was_grounded: bool, planks: Vec<Rect>) -> f32 {
    let snap = if was_grounded && step >= 0.0 { 2 } else { 0 };
    let (left, feet) = (body.left() as i32, body.bottom() as i32);
    let is_on_a_top = |pixel: &Vec2| {
        let holds = |&plank: &Rect| pixel.y == plank.top() && point_in_rect(*pixel, plank);
        planks.iter().any(holds)
    };
    let rows = (step as i32 + snap + 1).max(0);
    pixels(rect(left, feet, body.width() as i32, rows))
        .find(is_on_a_top)
        .map_or(feet as f32 + step, |pixel| pixel.y)
}

fn random(dice: &mut Dice) -> Arguments {
    let body = rect(dice.int(2..=4), dice.int(0..=3), 2, 3);
    let (step, was_grounded) = (dice.number(-1..=4), dice.int(0..=1) == 1);
    let planks = dice.list(3, |dice| {
        rect(dice.int(0..=5), dice.int(1..=9), dice.int(2..=4), 1)
    });
    (body, step, was_grounded, planks)
}

/// The answer is drawn as a line where the feet end up.
fn draw(picture: &mut Picture, (body, _, _, planks): Arguments, feet: f32) {
    picture.add("body", body);
    for plank in planks {
        picture.add("plank", plank);
    }
    let (left, right) = (Vec2::new(body.left(), feet), Vec2::new(body.right(), feet));
    picture.answer(Part::Line(left, right, 0.0));
}

const MISTAKES: &[Mistake] = &[
    (
        "You snap feet that were in the air. Only a body that `was_grounded` reaches further.",
        |body, step, _, planks| reference(body, step, true, planks),
    ),
    (
        "You never snap, so the body hops down stairs. One that `was_grounded` must reach further.",
        |body, step, _, planks| reference(body, step, false, planks),
    ),
    (
        "You count a plank that only the head is above. The feet must be at or above its top.",
        |body, step, was_grounded, planks| {
            land(body, step, was_grounded, planks, |plank| {
                body.top() <= plank.top()
            })
        },
    ),
    (
        "You fall through a plank that you are standing on. Feet exactly at its top count.",
        |body, step, was_grounded, planks| {
            land(body, step, was_grounded, planks, |plank| {
                body.bottom() < plank.top()
            })
        },
    ),
    (
        "You compare the feet with the plank's bottom. They must be at or above its top.",
        |body, step, was_grounded, planks| {
            land(body, step, was_grounded, planks, |plank| {
                body.bottom() <= plank.bottom()
            })
        },
    ),
];

/// The move, with another rule for which planks are low enough to be floors.
fn land(
    body: Rect,
    step: f32,
    was_grounded: bool,
    planks: Vec<Rect>,
    counts: impl Fn(&Rect) -> bool,
) -> f32 {
    let lowest = body.bottom() + step + if was_grounded { 2.0 } else { 0.0 };
    let floors = planks.into_iter().filter(counts);
    floors
        .filter(|plank| body.left() < plank.right() && plank.left() < body.right())
        .map(Rect::top)
        .filter(|&top| step >= 0.0 && top <= lowest)
        .reduce(f32::min)
        .unwrap_or(body.bottom() + step)
}
