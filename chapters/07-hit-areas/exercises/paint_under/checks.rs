use nearmiss_exercise::prelude::*;

checks! {
    fn paint_under(car: Rect, map: Vec<u8>, width: i32) -> u32;
    marked: true;
    forbidden: TileMap;

    #[points(2)]
    mud_counts_under_the_car_but_not_beside_it {
        (rect(0, 0, 2, 2), track(), 4) => 3,
        (rect(2, 0, 1, 3), track(), 4) => 0,
        (rect(0, 0, 4, 3), track(), 4) => 7,
    }
    #[points(2)]
    any_part_of_a_pixel_counts {
        (Rect::new(0.5, 0.5, 1.0, 1.0), track(), 4) => 3,
        (Rect::new(1.875, 0.0, 1.25, 1.0), track(), 4) => 2,
        (Rect::new(3.0, 0.875, 1.0, 1.25), track(), 4) => 3,
    }
    #[points(2)]
    there_is_no_mud_off_the_map {
        (rect(3, 0, 3, 2), track(), 4) => 2,
        (rect(-2, 1, 3, 4), track(), 4) => 1,
        (rect(1, -2, 2, 3), track(), 4) => 1,
        (rect(5, 0, 2, 2), track(), 4) => 0,
    }
    #[points(4)]
    random_cases {}
}

fn track() -> Vec<u8> {
    [[1, 1, 0, 1], [0, 1, 0, 1], [1, 0, 0, 1]].concat()
}

/// Tries four points in every pixel of the map. Slow, and right only for halves and whole numbers.
fn reference(car: Rect, map: Vec<u8>, width: i32) -> u32 {
    let points = |pixel: Rect| Rect::from_center(pixel.center(), Vec2::splat(0.5)).corners();
    count(&map, width, |pixel| {
        points(pixel).iter().any(|&at| point_in_rect(at, car))
    })
}

fn count(map: &[u8], width: i32, test: impl Fn(Rect) -> bool) -> u32 {
    squares(map, width)
        .filter(|&(pixel, byte)| byte == 1 && test(pixel))
        .count() as u32
}

fn squares(map: &[u8], width: i32) -> impl Iterator<Item = (Rect, u8)> {
    (0..)
        .zip(map)
        .map(move |(n, &byte)| (rect(n % width, n / width, 1, 1), byte))
}

fn random(dice: &mut Dice) -> Arguments {
    let (corner, size) = (dice.point(-2..=6) / 2.0, dice.point(2..=6) / 2.0);
    let (width, height) = (dice.int(2..=4), dice.int(2..=3));
    let map = (0..width * height).map(|_| dice.int(0..=1) as u8).collect();
    (Rect::new(corner.x, corner.y, size.x, size.y), map, width)
}

fn draw(picture: &mut Picture, (car, map, width): Arguments, _: u32) {
    picture.add("car", car);
    for (pixel, byte) in squares(&map, width) {
        // Road is only a dot, so that nothing but mud overlaps the car.
        match byte {
            1 => picture.add("mud", pixel),
            _ => picture.add("road", pixel.center()),
        };
    }
}

const MISTAKES: &[Mistake] = &[
    (
        "You round the right and the bottom down, and so miss pixels that are partly covered.",
        |car, map, width| between(car.top_left().floor(), car.corners()[2].floor(), map, width),
    ),
    (
        "You count pixels that only touch the car's right or bottom edge.",
        |car, map, width| {
            between(
                car.top_left().floor(),
                car.corners()[2].floor() + 1.0,
                map,
                width,
            )
        },
    ),
    (
        "You count pixels that only touch the car. Touching is not overlapping.",
        |car, map, width| count(&map, width, |pixel| rects_intersect(pixel, car)),
    ),
    (
        "You test only each pixel's top left corner. Any part of it counts.",
        |car, map, width| count(&map, width, |pixel| point_in_rect(pixel.top_left(), car)),
    ),
    (
        "You test only that the index is in the list, so mud from the far side is counted.",
        |car, map, width| {
            let rows = (-3..=3).map(|down| car.moved(point(-down * width, down)));
            rows.map(|car| reference(car, map.clone(), width)).sum()
        },
    ),
];

fn between(start: Vec2, end: Vec2, map: Vec<u8>, width: i32) -> u32 {
    let size = end - start;
    reference(Rect::new(start.x, start.y, size.x, size.y), map, width)
}
