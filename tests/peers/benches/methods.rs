//! Chapter 14's four methods, on the uniform scene. It prints median times in microseconds.

use std::time::Instant;

use broad_phase::{all_pairs::all_pairs, grid, sweep::sort_and_sweep};
use nearmiss::{BroadPhase, Rect, Vec2, rects_overlap};
use nearmiss_peers::scenes::Scene;
use nearmiss_peers::timing::median;

type Pairs = Vec<(usize, usize)>;

#[inline(always)]
fn test(boxes: &[Rect], a: usize, b: usize, pairs: &mut Pairs) {
    if rects_overlap(boxes[a], boxes[b]) {
        pairs.push((a.min(b), a.max(b)));
    }
}

fn main() {
    println!("boxes,all pairs,grid,sort and sweep,BroadPhase");
    let cell_at = |point: Vec2| (grid::cell(point.x, 32.0), grid::cell(point.y, 32.0));
    for count in [10, 30, 100, 300, 1000, 3000] {
        let (mut scene, mut library) = (Scene::new("uniform", count), BroadPhase::default());
        let mut racers: [(Vec<f64>, Pairs); 4] = Default::default();
        for _ in 0..300 {
            // Far enough on that the processor cannot have learnt the last frame's branches.
            (0..30).for_each(|_| scene.step());
            let boxes = scene.lists().0;
            for (method, (times, pairs)) in racers.iter_mut().enumerate() {
                pairs.clear();
                let start = Instant::now();
                match method {
                    0 => all_pairs(boxes, |a, b| test(boxes, a, b, pairs)),
                    1 => grid::pairs(&grid::fill(boxes, cell_at), boxes, cell_at, |a, b| {
                        test(boxes, a, b, pairs)
                    }),
                    2 => sort_and_sweep(boxes, |a, b| test(boxes, a, b, pairs)),
                    _ => library.pairs(boxes, |a, b| pairs.push((a, b))),
                }
                times.push(start.elapsed().as_secs_f64() * 1e6);
                pairs.sort_unstable();
            }
            assert!(racers.iter().all(|racer| racer.1 == racers[0].1));
        }
        println!(
            "{count},{}",
            racers
                .map(|racer| format!("{:.2}", median(racer.0)))
                .join(",")
        );
    }
}
