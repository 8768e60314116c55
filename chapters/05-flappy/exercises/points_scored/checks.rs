use nearmiss_exercise::prelude::*;

checks! {
    fn points_scored(bird: Rect, speed: f32, pipes: Vec<Rect>) -> u32;
    marked: true;

    #[points(3)]
    a_pipe_scores_on_one_frame_only {
        (rect(4, 3, 2, 2), 2.0, vec![pipe(5)]) => 0,
        (rect(6, 3, 2, 2), 2.0, vec![pipe(5)]) => 1,
        (rect(8, 3, 2, 2), 2.0, vec![pipe(5)]) => 0,
        (rect(7, 3, 2, 2), 2.0, vec![pipe(5)]) => 1,
        (Rect::new(6.25, 3.0, 2.0, 2.0), 0.5, vec![pipe(5)]) => 1,
    }
    #[points(3)]
    every_pipe_that_is_passed_scores {
        (rect(8, 3, 2, 2), 7.0, vec![pipe(2), pipe(4), pipe(6)]) => 3,
        (rect(8, 3, 2, 2), 5.0, vec![pipe(10), pipe(4), pipe(0), pipe(6)]) => 2,
        (rect(8, 3, 2, 2), 5.0, vec![]) => 0,
        (Rect::new(7.5, 3.0, 2.0, 2.0), 3.0, vec![pipe(4), pipe(6)]) => 2,
    }
    #[points(4)]
    random_cases {}
}

/// A pipe whose right edge is at `left + 1`.
fn pipe(left: i32) -> Rect {
    rect(left, 0, 1, 2)
}

/// Flies a pixel at a time. Slow, and right only for whole numbers.
fn reference(bird: Rect, speed: f32, pipes: Vec<Rect>) -> u32 {
    let places = (0..speed as i32).map(|back| bird.left() - back as f32);
    places.map(|x| count(&pipes, |edge| edge == x)).sum()
}

fn count(pipes: &[Rect], scores: impl Fn(f32) -> bool) -> u32 {
    pipes.iter().filter(|pipe| scores(pipe.right())).count() as u32
}

fn random(dice: &mut Dice) -> Arguments {
    let bird = rect(dice.int(6..=9), 3, 2, 2);
    let pipes = (0..5).filter_map(|n| (dice.int(0..=1) == 1).then_some(pipe(1 + 2 * n)));
    let pipes = pipes.collect();
    (bird, dice.number(1..=6), pipes)
}

fn draw(picture: &mut Picture, (bird, speed, pipes): Arguments, _: u32) {
    picture.add("before", bird.moved(Vec2::new(-speed, 0.0)));
    picture.add("now", bird);
    for pipe in pipes {
        picture.add("pipe", pipe);
    }
}

const MISTAKES: &[Mistake] = &[
    (
        "You score a pipe that was exactly level a frame ago. It had its point then.",
        |bird, speed, pipes| reference(bird, speed + 1.0, pipes),
    ),
    (
        "You never give more than one point. Each pipe must add its own.",
        |bird, speed, pipes| reference(bird, speed, pipes).min(1),
    ),
    (
        "You score an exactly level pipe a frame late. You changed the wrong `<=`.",
        |bird, speed, pipes| {
            count(&pipes, |edge| {
                bird.left() - speed <= edge && edge < bird.left()
            })
        },
    ),
    (
        "You never score a pipe that is exactly level. One of the two `<` should be `<=`.",
        |bird, speed, pipes| {
            count(&pipes, |edge| {
                bird.left() - speed < edge && edge < bird.left()
            })
        },
    ),
    (
        "You score every pipe that is behind the bird, however long it has been there.",
        |bird, _, pipes| count(&pipes, |edge| edge <= bird.left()),
    ),
];
