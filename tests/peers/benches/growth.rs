//! How a world's time and memory grow with its shapes. The field grows too, so it is always as crowded.

use nearmiss::*;
use nearmiss_peers::scenery;
use nearmiss_peers::timing::{median, time};

const MOVERS: usize = 1000;
const WALLS: Layers = Layers::bit(0);

fn main() {
    let counts = [1000, 10_000, 100_000];
    let mut runs = counts.map(|count| {
        let (field, mut world) = (scenery::field(count), World::default());
        let fill = || {
            field
                .iter()
                .for_each(|shape| _ = world.insert(shape, WALLS))
        };
        let bytes = allocation_counter::measure(fill).bytes_current;
        let crowd = scenery::crowd(MOVERS, scenery::reach(count), |mover| {
            world.overlapping(mover, WALLS).is_empty()
        });
        let ids: Vec<Id> = crowd
            .into_iter()
            .map(|mover| world.insert(mover, !WALLS))
            .collect();
        (world, ids, bytes, Vec::new())
    });
    for wishes in scenery::wishes(MOVERS, 300) {
        for (world, ids, _, times) in &mut runs {
            let moves: Vec<_> = ids.iter().zip(&wishes).collect();
            times.push(time(&moves, |&(&id, &wish)| {
                world.move_and_slide(id, wish, WALLS)
            }));
        }
    }
    println!("shapes,nanoseconds for a move,bytes for a shape");
    for (count, (_, _, bytes, times)) in counts.into_iter().zip(runs) {
        println!("{count},{:.0},{}", median(times), bytes / count as i64);
    }
}
