use nearmiss_exercise::prelude::*;

checks! {
    fn one_sided_wall(body: Rect, step: f32, walls: Vec<Rect>) -> f32;
    marked: true;
    forbidden: World;

    #[points(2)]
    only_the_left_face_is_solid {
        (rect(2, 2, 2, 2), 1.5, vec![WALL]) => 3.5,
        (rect(2, 2, 2, 2), 3.0, vec![WALL]) => 4.0,
        (rect(2, 2, 2, 2), 9.0, vec![WALL]) => 4.0,
        (rect(9, 2, 2, 2), -4.0, vec![WALL]) => 5.0,
        (rect(9, 2, 2, 2), 1.0, vec![WALL]) => 10.0,
    }
    #[points(2)]
    touching_is_blocked_but_part_way_through_is_free {
        (rect(4, 2, 2, 2), 1.0, vec![WALL]) => 4.0,
        (rect(4, 2, 2, 2), -2.0, vec![WALL]) => 2.0,
        (Rect::new(4.5, 2.0, 2.0, 2.0), 2.0, vec![WALL]) => 6.5,
        (Rect::new(3.5, 2.0, 2.0, 2.0), 2.0, vec![WALL]) => 4.0,
    }
    #[points(2)]
    the_nearest_wall_in_its_rows_stops_it {
        (rect(2, 5, 2, 2), 5.0, vec![WALL]) => 7.0,
        (rect(2, 0, 2, 1), 5.0, vec![WALL]) => 7.0,
        (rect(2, 2, 2, 2), 9.0, vec![WALL, rect(9, 0, 1, 6)]) => 4.0,
        (rect(2, 2, 3, 2), 9.0, vec![rect(9, 0, 1, 6), WALL]) => 3.0,
    }
    #[points(4)]
    random_cases {}
}

const WALL: Rect = Rect::new(6.0, 1.0, 2.0, 4.0);

/// Moves a pixel at a time. Slow, and right only for whole numbers.
fn reference(mut body: Rect, step: f32, walls: Vec<Rect>) -> f32 {
    for _ in 0..step.abs() as i32 {
        let next = body.moved(Vec2::X * step.signum());
        let enters = |&wall: &Rect| body.right() == wall.left() && rects_overlap(next, wall);
        if !walls.iter().any(enters) {
            body = next;
        }
    }
    body.left()
}

fn random(dice: &mut Dice) -> Arguments {
    let (body, step) = (dice.rect(2..=4, 1..=3), dice.number(-3..=7));
    let wall = |dice: &mut Dice| rect(dice.int(1..=9), dice.int(0..=5), dice.int(1..=2), 3);
    (body, step, dice.list(3, wall))
}

fn draw(picture: &mut Picture, (body, _, walls): Arguments, x: f32) {
    picture.add("body", body);
    for wall in walls {
        picture.add("wall", wall);
    }
    picture.answer(body.moved(Vec2::new(x - body.left(), 0.0)));
}

const MISTAKES: &[Mistake] = &[
    (
        "You let a body through if it starts against the face. Look for a `<` that should be `<=`.",
        |body, step, mut walls| {
            walls.retain(|wall| body.right() < wall.left());
            reference(body, step, walls)
        },
    ),
    (
        "You look only at where the step ends, so a fast body jumps the wall.",
        |body, step, mut walls| {
            walls.retain(|&wall| rects_overlap(body.moved(Vec2::X * step), wall));
            reference(body, step, walls)
        },
    ),
    (
        "You never compare rows, so a wall stops a body that is above it or below it.",
        |body, step, walls| reference(Rect::new(body.left(), 0.0, body.width(), 99.0), step, walls),
    ),
    (
        "You stop a body that only touches the wall's top or bottom.",
        |body, step, walls| {
            reference(
                Rect::from_center(body.center(), body.size() + Vec2::Y),
                step,
                walls,
            )
        },
    ),
    (
        "You stop at the first wall in the list that is in the way. It may not be the nearest.",
        |body, step, walls| {
            let wanted = body.left() + step;
            let mut stops = walls
                .into_iter()
                .map(|wall| reference(body, step, vec![wall]));
            stops.find(|&x| x != wanted).unwrap_or(wanted)
        },
    ),
];
