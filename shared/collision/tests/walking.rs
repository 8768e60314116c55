//! A platformer's rules: slopes, steps, one-way platforms and riding on platforms that move.

mod common;

use common::*;
use nearmiss::*;

const ALL: Layers = Layers::ALL;

/// A walker who has been dropped onto `ground` above (0, 0), where all of it is moved to `place`.
struct Hero {
    world: World,
    id: Id,
}

impl Hero {
    fn new(ground: &[Shape], (place, figure): &(Vec2, Shape), walker: Walker) -> Self {
        let ground = ground.iter().map(|shape| shape.moved(*place));
        let (mut world, id) = world_with(ground, figure.moved(place - point(0, 30)));
        world.set_walker(id, walker);
        world.move_and_slide(id, point(0, 60), ALL);
        Self { world, id }
    }

    fn go(&mut self, motion: Vec2) -> Moved {
        self.world.move_and_slide(self.id, motion, ALL)
    }

    /// How far it gets in so many moves, with some gravity, and whether it was on the floor after each.
    fn walk(&mut self, speed: f32, moves: u32) -> (Vec2, bool) {
        let moves: Vec<Moved> = (0..moves)
            .map(|_| self.go(Vec2::new(speed, 0.25)))
            .collect();
        (
            moves.iter().map(|moved| moved.offset).sum(),
            moves.iter().all(|moved| moved.on_floor),
        )
    }
}

/// Level ground through (0, 0), and then on through these corners.
fn ground(corners: &[(i32, i32)]) -> [Shape; 1] {
    let last = corners[corners.len() - 1];
    [polygon(&[&[(-400, 300), (-400, 0)], corners, &[(last.0, 300)]].concat()).into()]
}

#[track_caller]
fn assert_gone((gone, was_on_floor): (Vec2, bool), expected: Vec2, figure: &(Vec2, Shape)) {
    assert!(
        gone.abs_diff_eq(expected, 0.1) && was_on_floor,
        "{gone} {was_on_floor} {figure:?}"
    );
}

#[test]
fn it_goes_over_a_hill_at_full_speed_and_never_leaves_the_ground() {
    let hill = ground(&[
        (30, 0),
        (70, -40),
        (90, -40),
        (130, -20),
        (150, 0),
        (400, 0),
    ]);
    for figure in placed_figures() {
        for (speed, moves) in [(0.5, 480), (3.0, 80), (40.0, 6)] {
            let mut hero = Hero::new(&hill, &figure, Walker::default());
            assert_gone(hero.walk(speed, moves), point(240, 0), &figure);
            assert_gone(hero.walk(-speed, moves), point(-240, 0), &figure);
        }
    }
}

#[test]
fn it_stands_still_on_a_slope_where_a_plain_mover_slides() {
    for figure in placed_figures() {
        let mut hero = Hero::new(
            &[segment([-100, 50, 100, -50]).into()],
            &figure,
            Walker::default(),
        );
        assert_eq!(hero.walk(0.0, 50), (Vec2::ZERO, true));
        hero.world.set_walker(hero.id, None);
        assert!(hero.walk(0.0, 50).0.x < -4.0);
    }
}

#[test]
fn a_slope_that_is_too_steep_is_a_wall_even_with_steps() {
    let cliff = ground(&[(30, 0), (80, -100), (400, -100)]);
    for figure in placed_figures() {
        let mut hero = Hero::new(&cliff, &figure, Walker::default().with_step(4.0));
        let (gone, was_on_floor) = hero.walk(2.0, 100);
        assert!(
            gone.x < 30.0 && gone.y.abs() < 0.02 && was_on_floor,
            "{gone} {figure:?}"
        );
        assert!(hero.go(point(2, 1)).on_wall);

        // It slides back down from a jump.
        hero.go(point(40, -50));
        let (slip, fall) = (hero.go(point(2, 1)), hero.go(point(0, 500)));
        assert!(
            !slip.on_floor && fall.on_floor && (slip.offset.y + fall.offset.y - 50.0).abs() < 0.1
        );

        let mut goat = Hero::new(&cliff, &figure, Walker::default().with_steepest_slope(1.2));
        assert_gone(goat.walk(2.0, 100), point(200, -100), &figure);
    }
}

#[test]
fn it_takes_stairs_up_and_down_but_only_as_high_as_its_step() {
    let stair = |n: i32| rect(30 + 20 * n, -6 * (n + 1), 400, 6).into();
    let stairs: Vec<Shape> = (0..4)
        .map(stair)
        .chain([rect(-100, 0, 600, 5).into()])
        .collect();
    // A diamond's sides are a ramp of their own.
    for figure in placed_figures().filter(|figure| figure.1 != figures()[3]) {
        for (speed, moves) in [(0.25, 600), (2.0, 75), (50.0, 3)] {
            let mut hero = Hero::new(&stairs, &figure, Walker::default().with_step(6.0));
            assert_gone(hero.walk(speed, moves), point(150, -24), &figure);
            assert_gone(hero.walk(-speed, moves), point(-150, 24), &figure);

            let mut hero = Hero::new(&stairs, &figure, Walker::default().with_step(5.9));
            let (gone, _) = hero.walk(speed, moves);
            assert!(gone.x < 30.0 && gone.y.abs() < 0.02, "{gone} {figure:?}");
        }
    }
}

#[test]
fn it_does_not_step_in_the_air_or_under_a_low_roof() {
    let (floor, kerb) = (rect(-100, 0, 600, 5).into(), rect(10, -4, 100, 4).into());
    let (figure, walker) = (
        (Vec2::ZERO, figures()[0].clone()),
        Walker::default().with_step(6.0),
    );
    let mut ground = vec![floor, kerb];
    let mut hero = Hero::new(&ground, &figure, walker);
    hero.go(point(0, -1));
    assert_eq!(hero.go(point(9, 0)).offset, point(2, 0));

    ground.push(rect(9, -30, 100, 11).into());
    assert_eq!(
        Hero::new(&ground, &figure, walker).go(point(9, 1)).offset,
        point(2, 0)
    );
}

#[test]
fn it_falls_off_a_ledge_and_a_jump_is_not_pulled_back() {
    for figure in placed_figures() {
        let cliff = ground(&[(20, 0), (20, 60), (400, 60)]);
        let mut hero = Hero::new(&cliff, &figure, Walker::default().with_step(4.0));
        let jump = hero.go(point(1, -1));
        assert!(jump.offset.abs_diff_eq(point(1, -1), 0.01) && !jump.on_floor);
        hero.go(point(0, 5));
        let (gone, was_on_floor) = hero.walk(2.0, 20);
        assert!(!was_on_floor && gone.y < 16.0, "{gone} {figure:?}");
    }
}

#[test]
fn it_can_stand_between_two_steep_walls() {
    let v = [
        segment([-30, -80, 0, 20]).into(),
        segment([30, -80, 0, 20]).into(),
    ];
    for figure in placed_figures() {
        assert_eq!(
            Hero::new(&v, &figure, Walker::default()).walk(0.0, 5),
            (Vec2::ZERO, true)
        );
    }
}

#[test]
fn a_one_way_platform_holds_only_what_comes_down_on_it() {
    let shelf = Layers::bit(1);
    for (figure, is_walker) in
        placed_figures().flat_map(|figure| [(figure.clone(), true), (figure, false)])
    {
        let mut hero = Hero::new(&[rect(-400, 0, 800, 5).into()], &figure, Walker::default());
        hero.world
            .set_walker(hero.id, is_walker.then(Walker::default));
        let row =
            TileMap::from_fn(20, 1, point(16, 4), |_, _| true).moved(figure.0 + point(-100, -30));
        let row = hero.world.insert_tiles(row, shelf);
        hero.world.set_one_way(row, true);

        // Part of the way through, it goes along the row and back down.
        for motion in [
            point(0, -28),
            point(40, 0),
            point(-40, 1),
            point(0, 27),
            point(0, -40),
        ] {
            assert!(
                hero.go(motion).offset.abs_diff_eq(motion, 0.01),
                "{motion} {figure:?}"
            );
        }
        assert!(
            hero.go(point(0, 900))
                .offset
                .abs_diff_eq(point(0, 10), 0.01)
        );
        assert_gone(hero.walk(1.0, 64), point(64, 0), &figure);
        hero.world.move_and_slide(hero.id, point(0, 1), !shelf);
        assert!(
            hero.go(point(0, 900))
                .offset
                .abs_diff_eq(point(0, 29), 0.01)
        );
    }
}

#[test]
fn a_one_way_ramp_can_be_walked_up_from_one_side_and_through_from_the_other() {
    for figure in placed_figures() {
        let mut hero = Hero::new(&[rect(-400, 0, 800, 5).into()], &figure, Walker::default());
        for ends in [
            [20, 0, 80, -30],
            [80, -30, 140, -40],
            [140, -40, 300, -40],
            [-20, -30, -80, 0],
        ] {
            let ramp = hero.world.insert(segment(ends).moved(figure.0), ALL);
            hero.world.set_one_way(ramp, true);
        }
        assert_gone(hero.walk(2.0, 100), point(200, -40), &figure);
        assert_gone(hero.walk(-2.0, 160), point(-320, 40), &figure);
    }
}

#[test]
fn a_platform_carries_its_rider_every_way() {
    for (figure, is_one_way) in
        placed_figures().flat_map(|figure| [(figure.clone(), true), (figure, false)])
    {
        let mut hero = Hero::new(&[], &figure, Walker::default());
        let lift = hero.world.insert(rect(-20, 31, 40, 4).moved(figure.0), ALL);
        hero.world.set_one_way(lift, is_one_way);
        hero.go(point(0, 5));
        for n in 0..400 {
            let motion = Vec2::from_angle(n as f32 / 20.0) * if n % 50 == 0 { 30.0 } else { 1.7 };
            let carried = hero.world.move_platform(lift, motion);
            let [(id, moved)] = &carried[..] else {
                panic!("{carried:?}")
            };
            assert!(*id == hero.id && moved.offset.abs_diff_eq(motion, 0.01) && !moved.crushed);
            assert_gone(hero.walk(0.0, 1), Vec2::ZERO, &figure);
        }
    }
}

#[test]
fn a_tile_map_can_be_a_platform() {
    let mut hero = Hero::new(&[], &(Vec2::ZERO, figures()[0].clone()), Walker::default());
    let raft = TileMap::from_fn(3, 1, Vec2::splat(16.0), |_, _| true).moved(point(-24, 30));
    let raft = hero.world.insert_tiles(raft, ALL);
    assert_eq!(
        hero.world.move_platform(raft, point(100, -7))[0].1.offset,
        point(100, -7)
    );
    assert_eq!(
        hero.world.tiles(raft).unwrap().bounds(),
        rect(76, 23, 48, 16)
    );
    assert_eq!(hero.walk(0.0, 1), (Vec2::ZERO, true));
}

#[test]
fn a_wall_scrapes_a_rider_along_its_platform() {
    let mut hero = Hero::new(
        &[rect(12, -50, 5, 49).into()],
        &(Vec2::ZERO, figures()[0].clone()),
        Walker::default(),
    );
    hero.world.set_shape(hero.id, &figures()[0]);
    let lift = hero.world.insert(rect(-50, 0, 100, 4), ALL);
    let (_, moved) = &hero.world.move_platform(lift, point(10, 0))[0];
    assert!(moved.offset == point(4, 0) && moved.on_wall && moved.on_floor && !moved.crushed);
}
