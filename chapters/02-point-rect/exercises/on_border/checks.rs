use nearmiss_exercise::prelude::*;

checks! {
    fn on_border(click: Vec2, window: Rect, thickness: f32) -> bool;
    marked: true;

    #[points(3)]
    the_border_goes_all_the_way_round {
        (point(2, 4), rect(1, 1, 8, 6), 2.0) => true,
        (point(3, 3), rect(1, 1, 8, 6), 2.0) => false,
        (point(7, 4), rect(1, 1, 8, 6), 2.0) => true,
        (point(4, 5), rect(1, 1, 8, 6), 2.0) => true,
        (Vec2::new(6.5, 4.5), rect(1, 1, 8, 6), 2.0) => false,
        (Vec2::new(8.5, 4.0), rect(1, 1, 8, 6), 0.5) => true,
    }
    #[points(3)]
    the_border_ends_where_the_window_does {
        (point(1, 4), rect(1, 1, 8, 6), 2.0) => true,
        (point(0, 4), rect(1, 1, 8, 6), 2.0) => false,
        (point(9, 4), rect(1, 1, 8, 6), 2.0) => false,
        (point(4, 7), rect(1, 1, 8, 6), 2.0) => false,
        (Vec2::new(4.5, 1.0), rect(1, 1, 8, 6), 2.0) => true,
    }
    #[points(4)]
    random_cases {}
}

/// Slow, and right only for whole numbers.
fn reference(click: Vec2, window: Rect, thickness: f32) -> bool {
    let mut painted = strips(window, thickness).into_iter().flat_map(pixels);
    painted.any(|pixel| pixel == click)
}

fn strips(window: Rect, thickness: f32) -> [Rect; 4] {
    let (x, y, w, h) = (window.left(), window.top(), window.width(), window.height());
    [
        Rect::new(x, y, w, thickness),
        Rect::new(x, y + h, w, -thickness),
        Rect::new(x, y, thickness, h),
        Rect::new(x + w, y, -thickness, h),
    ]
}

fn random(dice: &mut Dice) -> Arguments {
    (
        dice.point(1..=9),
        dice.rect(2..=3, 5..=7),
        dice.number(1..=2),
    )
}

fn draw(picture: &mut Picture, (click, window, thickness): Arguments, _: bool) {
    for strip in strips(window, thickness) {
        picture.add("border", strip);
    }
    picture.add("click", click);
    picture.figure("point-rect.html", &[("point", &click), ("area", &window)]);
}

const MISTAKES: &[Mistake] = &[
    (
        "Your middle reaches the right side and the bottom. It must lose two thicknesses each way.",
        |click, window, thickness| {
            point_in_rect(click, window) && (click - window.top_left()).min_element() < thickness
        },
    ),
    (
        "You count everything outside the window as border.",
        |click, window, thickness| {
            reference(click, window, thickness) || !point_in_rect(click, window)
        },
    ),
    (
        "You have mended the middle's width, but its height is still too large.",
        |click, window, thickness| {
            let taller = Rect::new(window.left(), window.top(), window.width(), 99.0);
            point_in_rect(click, window) && reference(click, taller, thickness)
        },
    ),
    (
        "You count the window's right and bottom edges, which belong to whatever comes next.",
        |click, window, thickness| {
            let on_far_edge = window.closest_point(click) == click && !point_in_rect(click, window);
            reference(click, window, thickness) || on_far_edge
        },
    ),
    (
        "You count the middle of the window too.",
        |click, window, _| point_in_rect(click, window),
    ),
];
