//! Triggers, and what they report.

mod common;

use common::*;
use nearmiss::TriggerEvent::{Entered, Left};
use nearmiss::*;

const ALL: Layers = Layers::ALL;

/// A box at the origin, and a trigger from 20 to 30 on its right.
fn scene() -> (World, Id, Id) {
    let (mut world, other) = world_with([], rect(0, 0, 10, 10));
    let trigger = world.insert_trigger(rect(20, 0, 10, 10), ALL);
    (world, trigger, other)
}

#[test]
fn entering_and_leaving_are_each_reported_once_and_touching_is_not_entering() {
    let (mut world, trigger, other) = scene();
    let mut after = |x| {
        assert_eq!(
            world.move_and_slide(other, point(x, 0), ALL).offset,
            point(x, 0)
        );
        world.trigger_events()
    };
    assert_eq!(after(10), []);
    assert_eq!(after(1), [Entered { trigger, other }]);
    assert_eq!(after(18), []);
    assert_eq!(after(1), [Left { trigger, other }]);
    assert_eq!(after(1), []);
}

#[test]
fn going_right_through_is_both_but_being_put_on_the_other_side_is_neither() {
    let (mut world, trigger, other) = scene();
    let both = [Entered { trigger, other }, Left { trigger, other }];
    world.move_and_slide(other, point(500, 0), ALL);
    assert_eq!(world.trigger_events(), both);
    world.set_shape(other, rect(0, 0, 10, 10));
    assert_eq!(world.trigger_events(), []);
    world.move_and_slide(trigger, point(-500, 0), Layers::NONE);
    assert_eq!(world.trigger_events(), both);
}

#[test]
fn a_mover_passes_what_is_on_its_path_and_not_what_is_on_its_wish() {
    let (mut world, other) = world_with([rect(-100, 10, 400, 5).into()], circle(0, -50, 10));
    let trigger = world.insert_trigger(circle(70, 0, 2), Layers::bit(0));
    world.insert_trigger(circle(100, 50, 2), Layers::bit(0));
    world.trigger_events();
    world.move_and_slide(other, point(200, 200), ALL);
    assert_eq!(
        world.trigger_events(),
        [Entered { trigger, other }, Left { trigger, other }]
    );
}

#[test]
fn removing_either_one_is_leaving() {
    for is_trigger_removed in [true, false] {
        let (mut world, trigger, other) = scene();
        world.set_shape(trigger, circle(5, 5, 1));
        assert_eq!(world.trigger_events(), [Entered { trigger, other }]);
        world.remove(if is_trigger_removed { trigger } else { other });
        world.insert(circle(500, 0, 1), ALL);
        assert_eq!(world.trigger_events(), [Left { trigger, other }]);
    }
}

#[test]
fn a_trigger_sees_only_the_layers_that_it_watches_and_no_other_trigger() {
    let mut world = World::default();
    let [_, other] = [0, 1].map(|n| world.insert(circle(0, 0, 5), Layers::bit(n)));
    let trigger = world.insert_trigger(circle(0, 0, 5), Layers::bit(1));
    world.insert_trigger(circle(0, 0, 5), Layers::bit(2));
    assert_eq!(world.trigger_events(), [Entered { trigger, other }]);
    assert_eq!(world.cast_ray(segment([-9, 0, 9, 0]), Layers::bit(2)), None);
}

#[test]
fn a_trigger_notices_a_tile_change() {
    let mut world = World::default();
    let other = world.insert_tiles(TileMap::from_fn(4, 4, Vec2::splat(16.0), |_, _| false), ALL);
    let trigger = world.insert_trigger(circle(24, 8, 2), ALL);
    assert_eq!(world.trigger_events(), []);
    world.set_tile(other, 1, 0, true);
    assert_eq!(world.trigger_events(), [Entered { trigger, other }]);
}

#[test]
fn a_trigger_can_be_the_one_that_moves_or_that_appears() {
    let (mut world, trigger, other) = scene();
    world.move_and_slide(trigger, point(-500, 0), Layers::NONE);
    let both = [Entered { trigger, other }, Left { trigger, other }];
    assert_eq!(world.trigger_events(), both);

    let trigger = world.insert_trigger(circle(5, 5, 1), ALL);
    assert_eq!(world.trigger_events(), [Entered { trigger, other }]);
}

#[test]
fn a_shape_that_rests_inside_stays_inside_until_it_is_put_elsewhere() {
    let (mut world, trigger, other) = scene();
    world.set_shape(other, rect(22, 2, 4, 4));
    assert_eq!(world.trigger_events(), [Entered { trigger, other }]);
    assert_eq!(world.trigger_events(), []);
    world.set_shape(other, rect(0, 0, 4, 4));
    assert_eq!(world.trigger_events(), [Left { trigger, other }]);
}

#[test]
fn a_slide_passes_what_is_along_the_wall() {
    let (mut world, other) = world_with([rect(50, -900, 10, 2000).into()], rect(0, 0, 10, 10));
    let trigger = world.insert_trigger(rect(41, 200, 2, 2), ALL);
    world.move_and_slide(other, point(400, 400), ALL);
    let both = [Entered { trigger, other }, Left { trigger, other }];
    assert_eq!(world.trigger_events(), both);
}
