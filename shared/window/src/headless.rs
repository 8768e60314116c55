//! Running with no window.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::Session;
use crate::terminal::print;

pub fn run(session: &mut Session) -> Result<()> {
    if session.flags.timing {
        return run_timed(session);
    }
    while !session.is_over() {
        session.step()?;
    }
    Ok(())
}

/// Does for each frame all that a window would ask of the scene, and reports the time taken.
fn run_timed(session: &mut Session) -> Result<()> {
    let mut frame = session.player.picture();
    let mut times: Vec<Duration> = Vec::new();
    while !session.is_over() {
        let start = Instant::now();
        session.step()?;
        session.player.draw(&mut frame);
        black_box((&frame, session.player.caption()));
        times.push(start.elapsed());
    }
    times.sort();
    let ms = |percentile: usize| {
        let time = times.get(times.len().saturating_sub(1) * percentile / 100);
        time.map_or(0.0, |time| time.as_secs_f64() * 1000.0)
    };
    let (count, median, slow) = (times.len(), ms(50), ms(99));
    let share = slow * 60.0 / 10.0;
    print(format_args!(
        "{count} frames: median {median:.3} ms, 99th percentile {slow:.3} ms ({share:.1}% of 1/60 s)"
    ))?;
    Ok(())
}
