//! One frame of a game: which crate does each bullet hit first?

use nearmiss::{BroadPhase, Circle, Hit, Rect, Vec2, bounce, circle_rect_sweep};

fn main() {
    let crates = [
        Rect::new(70.0, 0.0, 10.0, 30.0),
        Rect::new(40.0, 10.0, 10.0, 10.0),
    ];
    let bullets = [15.0, 60.0].map(|y| Circle::new(Vec2::new(0.0, y), 2.0));
    let motion = Vec2::new(100.0, 0.0);

    // The broad phase gets a box round the whole of each bullet's move.
    let paths = bullets.map(|bullet| bullet.bounds().union(bullet.moved(motion).bounds()));
    let mut first: [Option<(usize, Hit)>; 2] = [None; 2];
    BroadPhase::default().pairs_between(&paths, &crates, |bullet, target| {
        // The narrow phase keeps the earliest hit.
        if let Some(hit) = circle_rect_sweep(bullets[bullet], motion, crates[target])
            && first[bullet].is_none_or(|(_, other)| hit.time < other.time)
        {
            first[bullet] = Some((target, hit));
        }
    });

    for (bullet, found) in first.into_iter().enumerate() {
        let Some((target, hit)) = found else {
            println!("bullet {bullet} hits nothing");
            continue;
        };
        let place = bullets[bullet].center() + motion * hit.time;
        let away = bounce(motion, hit.normal, 1.0);
        println!("bullet {bullet} hits crate {target} at {place}, and bounces off at {away}");
    }
}
