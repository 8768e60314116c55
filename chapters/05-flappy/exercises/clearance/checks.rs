use nearmiss_exercise::prelude::*;

checks! {
    fn clearance(bird: Rect, pipes: Vec<Rect>) -> Option<f32>;
    marked: true;

    #[points(2)]
    a_pipe_can_be_on_any_side {
        (BIRD, vec![rect(9, 0, 2, 8)]) => Some(3.0),
        (BIRD, vec![rect(0, 0, 2, 8)]) => Some(2.0),
        (BIRD, vec![rect(4, 0, 2, 3)]) => Some(1.0),
        (BIRD, vec![Rect::new(3.0, 6.5, 4.0, 3.0)]) => Some(0.5),
    }
    #[points(2)]
    at_a_corner_the_larger_gap_decides {
        (BIRD, vec![rect(9, 0, 2, 3)]) => Some(3.0),
        (BIRD, vec![rect(0, 10, 3, 2)]) => Some(4.0),
    }
    #[points(1)]
    the_nearest_pipe_decides {
        (BIRD, vec![rect(4, 0, 2, 1), rect(4, 8, 2, 3), rect(10, 0, 2, 8)]) => Some(2.0),
        (BIRD, vec![]) => None,
    }
    #[points(1)]
    a_hit_leaves_no_clearance {
        (BIRD, vec![rect(7, 0, 2, 8)]) => Some(1.0),
        (BIRD, vec![rect(6, 0, 2, 8)]) => Some(0.0),
        (BIRD, vec![rect(5, 0, 2, 8)]) => Some(0.0),
    }
    #[points(4)]
    random_cases {}
}

const BIRD: Rect = Rect::new(4.0, 4.0, 2.0, 2.0);

/// Grows the bird a pixel at a time. Slow, and right only for small whole numbers.
fn reference(bird: Rect, pipes: Vec<Rect>) -> Option<f32> {
    let touches = |&by: &f32| {
        pipes
            .iter()
            .any(|&pipe| rects_intersect(grown(bird, by), pipe))
    };
    (0..20).map(|by| by as f32).find(touches)
}

fn grown(bird: Rect, by: f32) -> Rect {
    Rect::from_center(bird.center(), bird.size() + 2.0 * by)
}

fn random(dice: &mut Dice) -> Arguments {
    (
        dice.rect(3..=6, 1..=2),
        dice.list(3, |dice| dice.rect(0..=9, 2..=4)),
    )
}

fn draw(picture: &mut Picture, (bird, pipes): Arguments, clearance: Option<f32>) {
    picture.add("bird", bird);
    for pipe in pipes {
        picture.add("pipe", pipe);
    }
    // The answer is shown as the grown bird.
    if let Some(by) = clearance {
        picture.answer(grown(bird, by));
    }
}

const MISTAKES: &[Mistake] = &[
    (
        "You go below 0 when the bird overlaps a pipe.",
        |bird, pipes| least(bird, pipes, Vec2::max_element),
    ),
    (
        "You take the smaller of the gaps across and down. The bird must close both to touch.",
        |bird, pipes| least(bird, pipes, |gaps| gaps.min_element().max(0.0)),
    ),
    (
        "You measure along the diagonal. A growing box closes both gaps at once.",
        |bird, pipes| least(bird, pipes, |gaps| gaps.max(Vec2::ZERO).length()),
    ),
    (
        "You keep only the last pipe's answer. Keep the smallest.",
        |bird, mut pipes| reference(bird, vec![pipes.pop()?]),
    ),
    (
        "You give a number when there are no pipes. That should be `None`.",
        |bird, pipes| reference(bird, pipes).or(Some(0.0)),
    ),
];

fn least(bird: Rect, pipes: Vec<Rect>, measure: fn(Vec2) -> f32) -> Option<f32> {
    let gaps =
        |pipe: Rect| (pipe.center() - bird.center()).abs() - (pipe.size() + bird.size()) / 2.0;
    pipes.into_iter().map(gaps).map(measure).reduce(f32::min)
}
