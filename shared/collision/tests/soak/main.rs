//! Each kind of mover, shut in each room, near the origin and far from it.

mod rooms;
mod trial;

use nearmiss::*;

use rooms::{PLACES, Room, movers, rooms};
use trial::{Fault, trial};

const MOVES: u32 = 1000;

/// Each move is also made in a world that was built backwards, and must come out the same.
fn soak(walker: Option<Walker>, counts: impl Fn(Fault) -> bool) {
    let mut faults = Vec::new();
    for (seed, place) in (1..).zip(PLACES) {
        for (room, (kind, start)) in rooms(place)
            .iter()
            .flat_map(|room| movers(place).into_iter().map(move |mover| (room, mover)))
        {
            let mut worlds = [false, true].map(|backwards| {
                let mut world = room.world(backwards);
                let id = world.insert(&start, Layers::ALL);
                world.set_walker(id, walker);
                (world, id)
            });
            let go = |wish: Option<Vec2>| {
                let [one, other] = worlds.each_mut().map(|(world, id)| {
                    match wish {
                        Some(wish) => _ = world.move_and_slide(*id, wish, Layers::ALL),
                        None => world.set_shape(*id, &start),
                    }
                    world.shape(*id).unwrap().clone()
                });
                assert_eq!(one, other, "{kind} in {}", room.name);
                assert!(
                    one.bounds()
                        .size()
                        .abs_diff_eq(start.bounds().size(), 0.002),
                    "{one:?}"
                );
                one
            };
            trial(
                room,
                &start,
                (MOVES, seed, 1.0),
                go,
                |fault, shape, wish| {
                    if counts(fault) {
                        faults.push(format!(
                            "{fault:?} of {kind} in {} at {place}: from {} by {wish}",
                            room.name,
                            shape.bounds().center() - place
                        ));
                    }
                },
            );
        }
    }
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults.join("\n")
    );
}

#[test]
fn a_mover_never_escapes_sinks_stalls_or_jitters() {
    soak(None, |_| true);
}

/// A walker is meant to stand still on a slope, and to go down one when it only wished to go across.
#[test]
fn a_walker_never_escapes_or_sinks() {
    soak(Some(Walker::default().with_step(5.0)), |fault| {
        matches!(fault, Fault::Escape | Fault::Sinking)
    });
}

#[test]
fn the_trial_catches_movers_that_do_those_things() {
    let (room, start) = (&rooms(Vec2::ZERO)[1], &movers(Vec2::ZERO)[3].1);
    let faults_of = |step: fn(&Room, &Shape, Vec2) -> Vec2| {
        let (mut shape, mut faults) = (start.clone(), Vec::new());
        let go = |wish: Option<Vec2>| {
            shape = wish.map_or(start.clone(), |wish| shape.moved(step(room, &shape, wish)));
            shape.clone()
        };
        trial(room, start, (2000, 1, 1.0), go, |fault, _, _| {
            faults.push(fault)
        });
        faults
    };
    let ghost = faults_of(|_, _, wish| wish);
    assert!(ghost.contains(&Fault::Escape) && ghost.contains(&Fault::Sinking));
    let never_slides = faults_of(|room, shape, wish| {
        wish * first_hit(&room.walls, |wall| sweep(shape, wish, wall))
            .map_or(1.0, |(_, hit)| hit.time)
    });
    assert!(never_slides.contains(&Fault::Stall));
    assert!(faults_of(|_, _, wish| -wish.clamp_length_max(0.1)).contains(&Fault::Jitter));
}
