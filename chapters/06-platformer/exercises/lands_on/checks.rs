use nearmiss_exercise::prelude::*;

checks! {
    fn lands_on(player: Rect, step: f32, beetle: Rect) -> bool;
    marked: true;

    #[points(3)]
    no_fall_is_too_fast_to_land {
        (rect(5, 2, 2, 2), 2.0, BEETLE) => false,
        (rect(5, 2, 2, 2), 2.5, BEETLE) => true,
        (rect(5, 2, 2, 2), 9.0, BEETLE) => true,
        (rect(7, 2, 2, 2), 9.0, BEETLE) => false,
        (rect(2, 2, 2, 2), 9.0, BEETLE) => false,
    }
    #[points(3)]
    only_a_fall_from_above_is_a_landing {
        (rect(5, 6, 2, 2), 0.5, BEETLE) => true,
        (rect(5, 6, 2, 2), -1.0, BEETLE) => false,
        (rect(5, 6, 2, 2), 0.0, BEETLE) => false,
        (rect(5, 7, 2, 2), 1.0, BEETLE) => false,
    }
    #[points(4)]
    random_cases {}
}

const BEETLE: Rect = Rect::new(4.0, 6.0, 3.0, 3.0);

/// Falls a pixel at a time. Slow, and right only for whole numbers.
fn reference(player: Rect, step: f32, beetle: Rect) -> bool {
    (1..=step as i32).any(|down| ends_on(player, down as f32, beetle))
}

fn ends_on(player: Rect, step: f32, beetle: Rect) -> bool {
    was_above(player, beetle) && rects_overlap(player.moved(Vec2::Y * step), beetle)
}

fn was_above(player: Rect, beetle: Rect) -> bool {
    player.bottom() <= beetle.top() + 2.0
}

fn random(dice: &mut Dice) -> Arguments {
    let player = rect(dice.int(0..=5), dice.int(0..=5), 2, 2);
    let step = if dice.int(0..=1) == 0 { -1..=1 } else { 2..=8 };
    (player, dice.number(step), rect(2, 4, 3, dice.int(2..=3)))
}

fn draw(picture: &mut Picture, (player, step, beetle): Arguments, _: bool) {
    picture.add("player", player).add("beetle", beetle);
    picture.add("after the step", player.moved(Vec2::Y * step));
}

const MISTAKES: &[Mistake] = &[
    (
        "You look only at where the step ends, so a fast fall still goes through the beetle.",
        |player, step, beetle| step > 0.0 && ends_on(player, step, beetle),
    ),
    (
        "You never ask whether the player is falling.",
        |player, step, beetle| reference(player, step, beetle) || ends_on(player, step, beetle),
    ),
    (
        "You count a step of 0 as a fall. Look for a `>=` that should be `>`.",
        |player, step, beetle| {
            reference(player, step, beetle) || (step == 0.0 && ends_on(player, step, beetle))
        },
    ),
    (
        "You compare only heights, so a player who falls beside the beetle squashes it.",
        |player, step, beetle| {
            step > 0.0 && was_above(player, beetle) && player.bottom() + step > beetle.top()
        },
    ),
    (
        "You count feet that only reach the beetle's top. Touching is not overlapping.",
        |player, step, beetle| step > 0.0 && reference(player, step + 1.0, beetle),
    ),
];
