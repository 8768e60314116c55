//! `distance`, `contact` and `sweep` beside parry2d's, for each pair of convex kinds and for all of them mixed.
//! Both sides take any shape, and so both dispatch. It prints median times in nanoseconds.
//!
//! Then it times polygons with dents, of 200 corners each.

use std::f32::consts::TAU;

use nearmiss::*;
use nearmiss_peers::timing::{print_row, race, time};
use nearmiss_peers::{CONVEX_KINDS, Maker, Twin, vector};
use parry2d::math::Vector;
use parry2d::query::{self, ShapeCastOptions};

fn main() {
    println!("query,pair,nearmiss,parry,ratio");
    races("mixed", |maker| {
        [maker.convex_shape(), maker.convex_shape()]
    });
    for (a, first) in CONVEX_KINDS.iter().enumerate() {
        for (b, second) in CONVEX_KINDS.iter().enumerate() {
            races(&format!("{first} {second}"), |maker| {
                [maker.of_kind(a), maker.of_kind(b)]
            });
        }
    }
    println!("\noutlines,query,median ms,slowest ms");
    outlines("rocks", |maker, corner| {
        100.0 + maker.vector(6).x + 15.0 * Vec2::from_angle(corner * TAU / 40.0).y
    });
    outlines(
        "gears",
        |_, corner| if corner % 4.0 < 2.0 { 100.0 } else { 85.0 },
    );
    outlines("urchins", |maker, corner| {
        if corner % 2.0 == 0.0 {
            100.0 + maker.vector(20).x
        } else {
            20.0
        }
    });
}

fn races(name: &str, pair: impl Fn(&mut Maker) -> [Twin<Shape>; 2]) {
    let make = |maker: &mut Maker| {
        let ([a, b], motion) = (pair(maker), maker.vector(12));
        (
            (a.ours, motion, b.ours),
            (a.pieces[0].clone(), vector(motion), b.pieces[0].clone()),
        )
    };
    let options = ShapeCastOptions::with_max_time_of_impact(1.0);
    let times = [
        race(
            21,
            make,
            |(a, _, b)| distance(a, b),
            |(a, _, b)| query::distance(&a.0, &*a.1, &b.0, &*b.1),
        ),
        race(
            21,
            make,
            |(a, _, b)| contact(a, b),
            |(a, _, b)| query::contact(&a.0, &*a.1, &b.0, &*b.1, 0.0),
        ),
        race(
            21,
            make,
            |(a, motion, b)| sweep(a, *motion, b),
            |(a, motion, b)| {
                query::cast_shapes(&a.0, *motion, &*a.1, &b.0, Vector::ZERO, &*b.1, options)
            },
        ),
    ];
    for (query, times) in ["distance", "contact", "sweep"].into_iter().zip(times) {
        print_row(&format!("{query},{name}"), times);
    }
}

/// Two outlines, turned and placed at random so that most overlap. `radius` is how far out a corner is.
fn outlines(name: &str, radius: impl Fn(&mut Maker, f32) -> f32) {
    let mut maker = Maker::new(1, false);
    let corner =
        |n: u8| Vec2::from_angle(TAU * f32::from(n) / 200.0) * radius(&mut maker, f32::from(n));
    let corners: Vec<Vec2> = (0..200).map(corner).collect();
    let outline = Polygon::new(corners.clone()).expect("a ring of corners");
    let case = |_| {
        (
            outline.placed(maker.vector(3).x, maker.vector(200)).into(),
            maker.vector(400),
        )
    };
    let (cases, still): (Vec<(Shape, Vec2)>, Shape) =
        ((0..300).map(case).collect(), (&outline).into());
    let row = |query: &str, ask: &dyn Fn(&Shape, Vec2) -> bool| {
        // The best of three, so that the slowest case is not just an interruption.
        let once = |cases: &[(Shape, Vec2)]| time(cases, |(a, motion)| ask(a, *motion)) / 1e6;
        let best = |cases| once(cases).min(once(cases)).min(once(cases));
        let mut times: Vec<f64> = cases.chunks(1).map(best).collect();
        times.sort_by(f64::total_cmp);
        println!(
            "{name},{query},{:.3},{:.3}",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    };
    row("Polygon::new", &|_, _| {
        Polygon::new(corners.clone()).is_ok()
    });
    row("overlaps", &|a, _| overlaps(a, &still));
    row("distance", &|a, _| distance(a, &still) > 0.0);
    row("contact", &|a, _| contact(a, &still).is_some());
    row("sweep", &|a, motion| sweep(a, motion, &still).is_some());
}
