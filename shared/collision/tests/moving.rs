//! `move_and_slide`, case by case. `soak/` tries it at random, and `walking.rs` has the platformer's rules.

mod common;

use common::*;
use nearmiss::*;

const ALL: Layers = Layers::ALL;

#[test]
fn a_box_stops_flush_with_a_wall_and_says_what_it_hit() {
    let (mut world, hero) = world_with([], rect(0, 0, 16, 16));
    let wall = world.insert(rect(20, -100, 1, 200), ALL);
    let moved = world.move_and_slide(hero, point(10, 5), ALL);
    assert_eq!(moved.offset, point(4, 5));
    assert_eq!(world.shape(hero), Some(&rect(4, 5, 16, 16).into()));
    let bumps: Vec<_> = moved
        .bumps
        .iter()
        .map(|bump| (bump.id, bump.tile, bump.normal))
        .collect();
    assert_eq!(bumps, [(wall, None, Vec2::NEG_X)]);
    assert!(world.overlapping(&rect(4, 5, 16, 16).into(), ALL) == [hero]);
}

#[test]
fn it_is_on_the_side_that_it_ends_against_unless_it_is_leaving() {
    let room = [
        rect(-50, 16, 100, 5),
        rect(-50, -15, 100, 5),
        rect(26, -50, 5, 100),
    ];
    let sides = |motion| {
        let (mut world, hero) = world_with(room.map(Shape::from), rect(0, 0, 16, 16));
        let moved = world.move_and_slide(hero, motion, ALL);
        [moved.on_floor, moved.on_wall, moved.on_ceiling]
    };
    assert_eq!(sides(point(0, 0)), [true, false, false]);
    assert_eq!(sides(point(30, 1)), [true, true, false]);
    assert_eq!(sides(point(0, -30)), [false, false, true]);
    assert_eq!(sides(point(0, -10)), [false, false, true]);
    assert_eq!(sides(Vec2::new(0.0, -0.001)), [false; 3]);
}

#[test]
fn nothing_passes_through_a_line_at_any_speed() {
    for (shape, speed) in figures()
        .into_iter()
        .flat_map(|shape| [30.0, 1e4, 1e9, 1e30].map(|speed| (shape.clone(), speed)))
    {
        let right = shape.bounds().right();
        let (mut world, hero) = world_with([segment([20, -100, 20, 100]).into()], shape);
        let moved = world.move_and_slide(hero, Vec2::X * speed, ALL);
        assert!(
            moved.offset.abs_diff_eq(Vec2::X * (20.0 - right), 0.01),
            "{moved:?}"
        );
    }
}

#[test]
fn no_seam_snags_whether_between_tiles_or_boxes() {
    for (place, shape) in placed_figures() {
        let tiles = TileMap::from_fn(40, 1, Vec2::splat(16.0), |_, _| true).moved(place);
        let boxes = tiles
            .solid_tiles(tiles.bounds())
            .map(|(_, tile)| tile.into());
        let start = shape.moved(place + point(24, 0));
        let (mut of_tiles, hero) = world_with([], &start);
        of_tiles.insert_tiles(tiles.clone(), ALL);
        for (mut world, hero) in [(of_tiles, hero), world_with(boxes, &start)] {
            for motion in [
                point(1, 1),
                point(2, 1),
                point(-1, 8),
                Vec2::new(0.37, 0.001),
            ] {
                for _ in 0..100 {
                    let moved = world.move_and_slide(hero, motion, ALL);
                    assert!(
                        moved.offset.abs_diff_eq(motion.with_y(0.0), 0.01),
                        "{start:?} {moved:?}"
                    );
                    assert!(moved.on_floor && !moved.on_wall, "{start:?} {moved:?}");
                    assert!(
                        moved.bumps.iter().all(|bump| bump.normal == Vec2::NEG_Y),
                        "{moved:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_shape_goes_down_a_gap_of_its_own_width() {
    let square = polygon(&[(0, 0), (16, 0), (16, 16), (0, 16)]);
    for (place, shape) in PLACES.into_iter().flat_map(|place| {
        [
            rect(0, 0, 16, 16).into(),
            circle(8, 8, 8).into(),
            Shape::from(&square),
        ]
        .map(|shape| (place, shape))
    }) {
        let (mut world, hero) = world_with([], shape.moved(place + point(16, -20)));
        let shaft = TileMap::from_fn(3, 20, Vec2::splat(16.0), |column, _| column != 1);
        world.insert_tiles(shaft.moved(place), ALL);
        for _ in 0..100 {
            let offset = world.move_and_slide(hero, point(0, 2), ALL).offset;
            assert!(offset.abs_diff_eq(point(0, 2), 0.01), "{shape:?} {offset}");
        }
    }
}

#[test]
fn a_shape_that_is_pressed_into_a_wedge_is_perfectly_still() {
    for (place, shape) in placed_figures() {
        for (opening, speed) in [(15, 3.0), (30, 0.01), (100, 0.2), (400, 40.0)] {
            let sides = [-1, 1].map(|side| {
                segment([-50, side * opening - 8, 100, -8])
                    .moved(place)
                    .into()
            });
            let (mut world, hero) = world_with(sides, shape.moved(place - point(40, 0)));
            world.move_and_slide(hero, point(500, 0), ALL);
            let motion = Vec2::new(speed, speed / 50.0);
            let offsets: Vec<_> = (0..300)
                .map(|_| world.move_and_slide(hero, motion, ALL).offset)
                .collect();
            assert_eq!(offsets[200..], [Vec2::ZERO; 100], "{shape:?} in {opening}");
        }
    }
}

#[test]
fn a_box_keeps_its_size_however_far_it_goes() {
    let (mut world, hero) = world_with([], rect(0, 0, 16, 16));
    for n in 0..100_000 {
        world.move_and_slide(
            hero,
            Vec2::new(0.097, if n % 3 == 0 { 0.31 } else { -0.29 }),
            ALL,
        );
        assert_eq!(
            world.shape(hero).unwrap().bounds().size(),
            Vec2::splat(16.0)
        );
    }
    assert!((world.shape(hero).unwrap().bounds().left() - 9700.0).abs() < 0.01);
}

#[test]
fn a_shape_that_starts_inside_takes_the_shortest_way_out() {
    for shape in figures() {
        let (mut world, hero) = world_with([], shape.moved(point(40, 19)));
        world.insert_tiles(
            TileMap::from_fn(9, 9, Vec2::splat(16.0), |_, row| row > 0),
            ALL,
        );
        let moved = world.move_and_slide(hero, point(2, 0), ALL);
        assert!(
            moved.offset.abs_diff_eq(point(2, -3), 0.01) && moved.on_floor,
            "{moved:?}"
        );
    }
}

#[test]
fn a_shape_that_is_buried_comes_out_however_deep_it_is() {
    for (depth, way_out) in [(50, point(0, -66)), (1500, point(0, -1516))] {
        let (mut world, hero) = world_with([], rect(1600, depth, 16, 16));
        world.insert_tiles(
            TileMap::from_fn(200, 200, Vec2::splat(16.0), |_, _| true),
            ALL,
        );
        assert_eq!(world.move_and_slide(hero, Vec2::ZERO, ALL).offset, way_out);
    }
}

#[test]
fn the_way_out_is_not_through_a_thin_wall() {
    // The shortest free move is 17 to the right, through the line. Out over the top is 30.
    let walls = [
        rect(-100, -14, 103, 200).into(),
        segment([17, -200, 17, 200]).into(),
    ];
    let (mut world, hero) = world_with(walls, rect(0, 0, 16, 16));
    let offset = world.move_and_slide(hero, Vec2::ZERO, ALL).offset;
    assert!(offset.abs_diff_eq(point(0, -30), 0.01), "{offset}");
}

#[test]
fn only_the_layers_that_are_named_stop_it() {
    let (mut world, hero) = world_with([], rect(0, 0, 10, 10));
    world.insert(rect(20, 0, 10, 10), Layers::bit(1));
    world.insert(rect(50, 0, 10, 10), Layers::bit(2) | Layers::bit(3));
    let gone = |layers| {
        world
            .clone()
            .move_and_slide(hero, point(100, 0), layers)
            .offset
            .x
    };
    assert_eq!(
        [ALL, Layers::bit(3), Layers::bit(4), Layers::NONE].map(gone),
        [10.0, 40.0, 100.0, 100.0]
    );
}

#[test]
fn a_bump_names_each_tile() {
    let (mut world, hero) = world_with([], rect(24, 40, 16, 16));
    let map = world.insert_tiles(TileMap::from_fn(4, 1, Vec2::splat(16.0), |_, _| true), ALL);
    let moved = world.move_and_slide(hero, point(0, -100), ALL);
    let tiles: Vec<_> = moved
        .bumps
        .iter()
        .map(|bump| (bump.id, bump.tile))
        .collect();
    assert_eq!(tiles, [(map, Some((1, 0))), (map, Some((2, 0)))]);
    world.set_tile(map, 1, 0, false);
    world.set_tile(map, 2, 0, false);
    assert_eq!(
        world.move_and_slide(hero, point(0, -100), ALL).offset,
        point(0, -100)
    );
}

#[test]
fn odd_input_moves_nothing() {
    let (mut world, hero) = world_with([rect(0, 10, 10, 10).into()], rect(0, 0, 10, 10));
    for motion in [Vec2::NAN, Vec2::INFINITY, Vec2::new(1.0, f32::NAN)] {
        assert_eq!(world.move_and_slide(hero, motion, ALL).offset, Vec2::ZERO);
    }
    let lost = world.insert(Circle::new(Vec2::NAN, 1.0), ALL);
    let map = world.insert_tiles(TileMap::from_fn(1, 1, Vec2::ONE, |_, _| true), ALL);
    world.remove(hero);
    for id in [lost, map, hero] {
        assert_eq!(world.move_and_slide(id, Vec2::ONE, ALL), Moved::default());
    }
}

#[test]
fn an_endless_floor_holds_it_up() {
    let floor = Rect::from_corners(Vec2::new(f32::NEG_INFINITY, 20.0), Vec2::INFINITY);
    let (mut world, hero) = world_with([floor.into()], circle(0, 0, 8));
    assert!(
        world
            .move_and_slide(hero, point(30, 40), ALL)
            .offset
            .abs_diff_eq(point(30, 12), 0.001)
    );
}
