use nearmiss_exercise::prelude::*;

checks! {
    fn guard_alert(thief: Rect, guard: Rect) -> bool;
    marked: true;

    #[points(3)]
    a_gap_of_three_is_heard_and_four_is_not {
        (rect(0, 0, 2, 2), rect(5, 0, 2, 2)) => true,
        (rect(0, 0, 2, 2), rect(6, 0, 2, 2)) => false,
        (rect(0, 5, 2, 2), rect(0, 0, 2, 2)) => true,
        (rect(0, 6, 2, 2), rect(0, 0, 2, 2)) => false,
    }
    #[points(3)]
    half_a_pixel_counts {
        (Rect::new(0.5, 0.0, 2.0, 2.0), rect(6, 0, 2, 2)) => true,
        (Rect::new(-0.5, 0.0, 2.0, 2.0), rect(6, 0, 2, 2)) => false,
    }
    #[points(4)]
    random_cases {}
}

/// Tries every two pixels, so it is right only for whole numbers.
fn reference(thief: Rect, guard: Rect) -> bool {
    pixels(thief).any(|a| pixels(guard).any(|b| (a - b).abs().max_element() <= 4.0))
}

fn random(dice: &mut Dice) -> Arguments {
    (dice.rect(0..=10, 1..=3), dice.rect(0..=10, 1..=3))
}

fn draw(picture: &mut Picture, (thief, guard): Arguments, _: bool) {
    picture.add("thief", thief).add("guard", guard);
    picture.figure("rect-rect.html", &[("player", &thief), ("enemy", &guard)]);
}

const MISTAKES: &[Mistake] = &[
    (
        "The guard hears a box that is not touching, too.",
        rects_overlap,
    ),
    (
        "You add 4 to the size, which is only 2 on each side.",
        |thief, guard| rects_overlap(thief, Rect::from_center(guard.center(), guard.size() + 4.0)),
    ),
];
