//! The rooms of the library's soak test, with the same wishes for both controllers.

#[path = "../../../../shared/collision/tests/soak/rooms.rs"]
#[expect(dead_code, reason = "only the test names a room")]
mod rooms;
#[path = "../../../../shared/collision/tests/soak/trial.rs"]
mod trial;

use nearmiss::*;
use nearmiss_peers::theirs;

use crate::rapier::Rapier;
use rooms::{PLACES, movers, rooms};
use trial::{Fault, trial};

const MOVES: u32 = 5000;

/// Rapier keeps a margin from walls, so in a wedge it stops sooner. That is not counted as a stall.
const ROOM_TO_GO: f32 = 4.0;

pub fn run() {
    println!("place,mover,moves,escapes,stalls,rapier's escapes,rapier's stalls");
    for (seed, (name, place)) in (1..).zip(["near", "far"].into_iter().zip(PLACES)) {
        let rooms = rooms(place);
        for (kind, start) in movers(place) {
            let mut counts = [[0; 2]; 2];
            for room in &rooms {
                let mut world = room.world(false);
                let id = world.insert(&start, Layers::ALL);
                let mut ours = |wish: Option<Vec2>| {
                    match wish {
                        Some(wish) => _ = world.move_and_slide(id, wish, Layers::ALL),
                        None => world.set_shape(id, &start),
                    }
                    world.shape(id).expect("the mover").clone()
                };
                let mut rapier = Rapier::new(
                    room.walls.iter().map(theirs),
                    std::slice::from_ref(&start),
                    false,
                );
                let home = rapier.movers[0].0;
                let mut rapiers = |wish: Option<Vec2>| {
                    match wish {
                        Some(wish) => _ = rapier.go(0, wish),
                        None => rapier.movers[0].0 = home,
                    }
                    start.moved(
                        (rapier.movers[0].0.translation - home.translation)
                            .to_array()
                            .into(),
                    )
                };
                let controllers: [&mut dyn FnMut(Option<Vec2>) -> Shape; 2] =
                    [&mut ours, &mut rapiers];
                for (go, [escapes, stalls]) in controllers.into_iter().zip(&mut counts) {
                    trial(
                        room,
                        &start,
                        (MOVES, seed, ROOM_TO_GO),
                        go,
                        |fault, _, _| {
                            *escapes += u32::from(fault == Fault::Escape);
                            *stalls += u32::from(fault == Fault::Stall);
                        },
                    );
                }
            }
            let ([[a, b], [c, d]], moves) = (counts, MOVES * rooms.len() as u32);
            println!("{name},{kind},{moves},{a},{b},{c},{d}");
        }
    }
}
