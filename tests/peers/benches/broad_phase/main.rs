//! `BroadPhase` beside broccoli, parry2d's `Bvh` and rstar, on boxes that move.
//!
//! It prints a CSV table of median times for a frame, in microseconds. Words after `--` keep only the
//! scenes or the counts that they name, and `quick` leaves out parry and rstar.

mod rivals;

use std::time::Instant;

use nearmiss_peers::scenes::{SCENES, Scene};
use nearmiss_peers::timing::median;
use rivals::{Finder, Pairs};

/// A tree that has just been built is better than one that a game has been updating.
const AGEING_FRAMES: u32 = 120;

fn main() {
    let words: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let named = |name: &str| words.iter().any(|word| word == name);
    let counts = [1000, 10_000, 100_000, 1_000_000];
    let (any_scene, any_count) = (
        !SCENES.into_iter().any(named),
        !counts.iter().any(|count| named(&count.to_string())),
    );
    println!("scene,boxes,pairs,nearmiss,broccoli,parry,rstar");
    for name in SCENES.into_iter().filter(|name| any_scene || named(name)) {
        for count in counts
            .into_iter()
            .filter(|count| any_count || named(&count.to_string()))
        {
            let mut finders = rivals::all();
            finders.truncate(if named("quick") { 2 } else { 4 });
            let (pairs, times) = race(&mut Scene::new(name, count), &mut finders);
            let times: Vec<String> = times.iter().map(|time| format!("{time:.1}")).collect();
            println!("{name},{count},{pairs},{}", times.join(","));
        }
    }
}

/// They take turns in every frame, so that all meet the same boxes and the same noise.
fn race(scene: &mut Scene, finders: &mut [Box<dyn Finder>]) -> (usize, Vec<f64>) {
    for _ in 0..AGEING_FRAMES {
        scene.step();
        finders
            .iter_mut()
            .for_each(|finder| finder.age(scene.lists()));
    }
    let frames = (1_000_000 / scene.lists().0.len()).clamp(5, 301);
    let mut times = vec![Vec::new(); finders.len()];
    let mut found = vec![Pairs::new(); finders.len()];
    for _ in 0..=frames {
        scene.step();
        for ((finder, times), pairs) in finders.iter_mut().zip(&mut times).zip(&mut found) {
            pairs.clear();
            let start = Instant::now();
            finder.find(scene.lists(), pairs);
            times.push(start.elapsed().as_secs_f64() * 1e6);
        }
        check(scene, &mut found);
    }

    (found[0].len(), times.into_iter().map(median).collect())
}

/// The others also report boxes that only touch. Apart from those, every list must be the same.
fn check(scene: &Scene, found: &mut [Pairs]) {
    let (first, second) = scene.lists();
    for (index, pairs) in found.iter_mut().enumerate() {
        if index > 0 {
            pairs.retain(|&(a, b)| {
                nearmiss::rects_overlap(first[a as usize], second.unwrap_or(first)[b as usize])
            });
        }
        if second.is_none() {
            pairs
                .iter_mut()
                .for_each(|(a, b)| (*a, *b) = ((*a).min(*b), (*a).max(*b)));
        }
        pairs.sort_unstable();
    }
    assert!(
        found.iter().all(|pairs| *pairs == found[0]),
        "the pairs differ"
    );
}
