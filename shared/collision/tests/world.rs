//! What a world holds, and what it finds: the same as asking each shape in turn.

mod common;

use common::scenes::{KINDS, shape};
use common::*;
use nearmiss::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const ALL: Layers = Layers::ALL;

fn any_place(rng: &mut Pcg32, reach: i32) -> Vec2 {
    point(
        rng.random_range(-reach..=reach),
        rng.random_range(-reach..=reach),
    )
}

/// Half of them have whole numbers, and a few are very large.
fn any_shape(rng: &mut Pcg32) -> Shape {
    let numbers = std::array::from_fn(|_| rng.random_range(-1.0..1.0));
    let (on_grid, scale) = (
        rng.random(),
        if rng.random_ratio(1, 100) { 150.0 } else { 8.0 },
    );
    let tidy = |number: f32| {
        if on_grid {
            (number * scale).round()
        } else {
            number * scale
        }
    };
    shape(
        rng.random_range(0..KINDS),
        numbers,
        any_place(rng, 300),
        tidy,
    )
}

#[test]
fn queries_agree_with_asking_every_shape_while_shapes_come_move_and_go() {
    let mut rng = Pcg32::seed_from_u64(1);
    let (mut world, mut all, mut hits) = (World::default(), Vec::<(Id, Layers)>::new(), [0; 3]);
    for turn in 0..12_000 {
        // It fills up, empties, and fills again.
        let is_filling = turn % 8000 < 4000;
        let which = rng.random_range(0..all.len().max(1));
        match rng.random_range(0..6) {
            0 if !all.is_empty() => world.set_shape(all[which].0, any_shape(&mut rng)),
            1 if !all.is_empty() => {
                _ = world.move_and_slide(all[which].0, any_place(&mut rng, 20), Layers::NONE)
            }
            _ if !is_filling && !all.is_empty() => world.remove(all.remove(which).0),
            _ => {
                let layers = Layers::bit(rng.random_range(0..3));
                all.push((world.insert(any_shape(&mut rng), layers), layers));
            }
        }
        if turn % 10 > 0 {
            continue;
        }
        let layers = [ALL, Layers::bit(1), !Layers::bit(1)][turn % 3];
        let ids = || {
            all.iter()
                .filter(|one| one.1.meets(layers))
                .map(|one| one.0)
        };
        let of = |id| world.shape(id).unwrap();
        let (probe, motion) = (any_shape(&mut rng), any_place(&mut rng, 300));

        let found = world.overlapping(&probe, layers);
        assert!(
            ids()
                .filter(|&id| overlaps(&probe, of(id)))
                .eq(found.clone())
        );

        let ray = Segment::new(probe.bounds().center(), motion);
        let by_ray = world.cast_ray(ray, layers);
        let first = first_hit(ids(), |id| cast_ray(ray, of(id)));
        assert_eq!(by_ray.map(|hit| hit.1.time), first.map(|hit| hit.1.time));
        assert!(by_ray.is_none_or(|(id, hit)| cast_ray(ray, of(id)) == Some(hit)));

        let by_sweep = world.sweep(&probe, motion, layers);
        let first = first_hit(ids(), |id| sweep(&probe, motion, of(id)));
        assert_eq!(by_sweep.map(|hit| hit.1.time), first.map(|hit| hit.1.time));
        assert!(by_sweep.is_none_or(|(id, hit)| sweep(&probe, motion, of(id)) == Some(hit)));

        for (count, is_hit) in
            hits.iter_mut()
                .zip([!found.is_empty(), by_ray.is_some(), by_sweep.is_some()])
        {
            *count += u32::from(is_hit);
        }
    }
    assert!(
        hits.iter().all(|count| (200..1150).contains(count)),
        "{hits:?}"
    );
    assert_eq!(world.shapes().count(), all.len());
}

#[test]
fn a_removed_id_never_names_another_shape() {
    let (mut world, old) = world_with([], circle(0, 0, 1));
    world.remove(old);
    let new = world.insert(circle(0, 0, 2), ALL);
    world.set_shape(old, circle(0, 0, 3));
    world.remove(old);
    assert_eq!(
        (world.shape(old), world.shape(new)),
        (None, Some(&circle(0, 0, 2).into()))
    );
    assert!(old < new);
}

#[test]
fn a_clone_goes_its_own_way() {
    let (mut world, hero) = world_with([], circle(0, 0, 1));
    let saved = world.clone();
    world.move_and_slide(hero, point(50, 0), ALL);
    assert_eq!(saved.overlapping(&Vec2::ZERO.into(), ALL), [hero]);
    assert_eq!(world.overlapping(&Vec2::ZERO.into(), ALL), []);
}

#[test]
fn of_two_that_are_hit_alike_the_older_is_named() {
    let (mut world, older) = world_with([], rect(10, 0, 5, 5));
    world.insert(rect(10, -5, 9, 20), ALL);
    assert_eq!(
        world.cast_ray(segment([0, 2, 20, 2]), ALL).unwrap().0,
        older
    );
    assert_eq!(
        world
            .sweep(&circle(0, 2, 1).into(), point(20, 0), ALL)
            .unwrap()
            .0,
        older
    );
}

#[test]
fn a_sweep_that_arrives_exactly_at_a_seam_gets_the_walls_normal() {
    let (world, _) = world_with([rect(20, 20, 10, 10).into()], rect(20, 10, 10, 10));
    let (_, hit) = world
        .sweep(&rect(0, 0, 10, 10).into(), point(20, 20), ALL)
        .unwrap();
    assert_hit(Some(hit), 0.5, Vec2::NEG_X);
}

#[test]
fn shapes_that_are_lost_or_endless_or_all_alike_do_no_harm() {
    let (mut world, lost) = world_with([], Circle::new(Vec2::NAN, 1.0));
    let endless = world.insert(Rect::from_corners(point(500, 0), Vec2::INFINITY), ALL);
    let heap: Vec<Id> = (0..1000)
        .map(|_| world.insert(circle(0, 0, 1), ALL))
        .collect();
    assert_eq!(world.overlapping(&circle(0, 0, 1).into(), ALL), heap);
    assert_eq!(
        world.cast_ray(segment([5, 5, 900, 5]), ALL).unwrap().0,
        endless
    );
    assert_eq!(world.overlapping(&Vec2::NAN.into(), ALL), []);
    assert_eq!(
        world.cast_ray(Segment::new(Vec2::ZERO, Vec2::NAN), ALL),
        None
    );
    assert_eq!(world.sweep(&circle(0, 0, 1).into(), Vec2::NAN, ALL), None);
    world.set_shape(lost, circle(-50, 0, 1));
    assert_eq!(world.overlapping(&point(-50, 0).into(), ALL), [lost]);
}

#[test]
fn memory_goes_by_the_shapes_that_are_there_now() {
    let bytes = |count: usize, turns: usize| {
        let counted = allocation_counter::measure(|| {
            let (mut rng, mut world, mut ids) =
                (Pcg32::seed_from_u64(1), World::default(), Vec::new());
            for turn in 0..turns {
                ids.push(world.insert(
                    Circle::new(any_place(&mut rng, 100) + turn as f32 / 10.0, 1.0),
                    ALL,
                ));
                if ids.len() > count {
                    world.remove(ids.remove(0));
                }
            }
        });
        counted.bytes_max
    };
    assert!(bytes(500, 50_000) < 2 * bytes(500, 500));
}
