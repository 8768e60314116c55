//! What a moving platform does to the shapes in its way.

mod common;

use common::*;
use nearmiss::*;

const ALL: Layers = Layers::ALL;

#[test]
fn a_door_pushes_a_mover_at_any_speed_and_crushes_it_against_a_wall() {
    for (place, figure) in placed_figures() {
        let (mut world, hero) = world_with(
            [segment([200, -50, 200, 50]).moved(place).into()],
            figure.moved(place),
        );
        let door = world.insert(rect(-20, -50, 2, 100).moved(place), ALL);
        assert_eq!(
            world.clone().move_platform(door, point(100, 0)),
            [],
            "scenery is not pushed"
        );

        world.move_and_slide(hero, Vec2::ZERO, ALL);
        assert_eq!(world.move_platform(door, point(2, 0)), []);
        assert!(!world.move_platform(door, point(116, 0))[0].1.crushed);
        assert!((world.shape(hero).unwrap().bounds().left() - place.x - 100.0).abs() < 0.02);
        assert!(
            world.move_platform(door, point(95, 0))[0].1.crushed,
            "{figure:?}"
        );
        assert!((world.shape(hero).unwrap().bounds().right() - place.x - 200.0).abs() < 0.02);
    }
}

#[test]
fn a_press_shoves_aside_what_it_only_clips_and_crushes_what_is_well_under_it() {
    for (left, offset, crushed) in [(17, point(3, 0), false), (15, Vec2::ZERO, true)] {
        let (mut world, mover) =
            world_with([rect(-50, 0, 200, 10).into()], rect(left, -10, 10, 10));
        let press = world.insert(rect(-20, -30, 40, 20), ALL);
        world.move_and_slide(mover, Vec2::ZERO, ALL);
        let moves = world.move_platform(press, point(0, 2));
        let [(id, moved)] = &moves[..] else {
            panic!("{moves:?}")
        };
        assert_eq!((*id, moved.crushed), (mover, crushed));
        assert!(moved.offset.abs_diff_eq(offset, 0.02), "{moved:?}");
    }
}

#[test]
fn a_platform_leaves_scenery_alone_and_does_not_carry_a_walker_who_only_stands_beside_it() {
    let (mut world, walker) = world_with([rect(-50, 0, 200, 10).into()], rect(0, -10, 10, 10));
    world.set_walker(walker, Walker::default());
    assert!(world.move_and_slide(walker, point(0, 1), ALL).on_floor);
    let door = world.insert(rect(10, -30, 4, 30), ALL);
    world.insert(rect(16, -20, 4, 4), ALL);
    assert_eq!(world.move_platform(door, point(5, 0)), []);
}

#[test]
fn a_platform_says_what_it_pushed_a_mover_into() {
    let (mut world, mover) = world_with([], rect(0, 0, 10, 10));
    world.move_and_slide(mover, Vec2::ZERO, ALL);
    let ramp = world.insert(segment([10, 12, 60, -38]), ALL);
    let door = world.insert(rect(-4, -90, 4, 200), ALL);
    let moves = world.move_platform(door, point(6, 0));
    assert_eq!(moves[0].1.bumps.first().map(|bump| bump.id), Some(ramp));
}
