//! The words under the picture.

use nearmiss::{Hit, rects_overlap};
use nearmiss_runtime::Caption;
use nearmiss_runtime::diagram::{number, pair};

use crate::breakout::Breakout;
use crate::court::{RADIUS, WALL as THICKNESS};
use crate::{BALL, PLAYER, Sweeps, TILES, View, WALL};

/// A diagram's verdict, whether that is a hit, and whether it should be.
pub fn verdict(scene: &Sweeps) -> (&'static str, bool, bool) {
    let motion = scene.path().arrow();
    let right = scene.hit(motion, None).is_some();
    let (answer, right) = match scene.tabs.view() {
        View::Steps => (scene.looks_hit(motion), right || scene.looks_hit(motion)),
        _ => (scene.hit(motion, scene.pitfall).is_some(), right),
    };
    (if answer { "Hit" } else { "Miss" }, answer, right)
}

pub fn explain(scene: &Sweeps) -> Caption {
    let ((text, answer, right), path) = (verdict(scene), scene.path());
    let caption = Caption::new(text)
        .compare(answer, right)
        .note(format!("the motion is {}", pair(path.arrow())));
    let outcome = |caption: Caption, hit: Option<Hit>| match hit {
        Some(hit) => caption.note(format!(
            "time {}, with the centre at {}, normal {}",
            number(hit.time),
            pair(path.at(hit.time)),
            pair(hit.normal)
        )),
        None => caption.note("it gets all the way"),
    };
    let hit = scene.hit(path.arrow(), scene.pitfall);
    match scene.tabs.view() {
        View::Steps => steps(scene, answer, right),
        View::Boxes => {
            let grown = scene.grown();
            outcome(
                caption.note(format!(
                    "the grown wall is from {} to {}",
                    pair(grown.top_left()),
                    pair(grown.corners()[2])
                )),
                hit,
            )
        }
        View::Balls => outcome(
            caption.note(format!(
                "each shape is grown by the ball's radius, {}",
                scene.board.circle(BALL).radius()
            )),
            hit,
        ),
        View::Slide => slide(scene, caption),
        View::Breakout => breakout(&scene.breakout),
    }
}

fn steps(scene: &Sweeps, found: bool, right: bool) -> Caption {
    let step = scene.path().arrow() / scene.looks.value() as f32;
    let reach = scene.board.rect(PLAYER).size() + scene.board.rect(WALL).size();
    let text = match (found, right) {
        (true, _) => "Hit",
        (false, true) => "Miss, say the looks. But it went through.",
        (false, false) => "Miss",
    };
    Caption::new(text)
        .note(format!("each step is {}", pair(step)))
        .clause(
            &format!(
                "the step across {} < both widths together {}",
                number(step.x.abs()),
                reach.x
            ),
            step.x.abs() < reach.x,
        )
        .clause("a look finds an overlap", found)
}

fn slide(scene: &Sweeps, mut caption: Caption) -> Caption {
    if TILES
        .iter()
        .any(|&tile| rects_overlap(tile, scene.board.rect(PLAYER)))
    {
        caption = caption.note("it starts inside, so first it is pushed out");
    }
    let stops = scene.stops();
    for (index, stop) in stops.iter().enumerate() {
        let verb = if index + 1 == stops.len() {
            "ends"
        } else {
            "meets a tile"
        };
        caption = caption.note(format!(
            "it {verb} with its centre at {}",
            pair(stop.center())
        ));
    }
    caption
}

fn breakout(game: &Breakout) -> Caption {
    let (speed, reach) = (game.speed.value() as f32, THICKNESS + 2.0 * RADIUS);
    let [naive, swept] = &game.sides;
    Caption::new(format!(
        "Tunnels: naive {}, swept {}",
        naive.tunnels, swept.tunnels
    ))
    .clause(
        &format!("speed {speed} < wall {THICKNESS} + ball {}", 2.0 * RADIUS),
        speed < reach,
    )
    .if_not("so a step can clear a wall")
    .clause(
        &format!("speed {speed} <= half of that"),
        speed <= reach / 2.0,
    )
    .if_not("so a push can go out of the far side")
}
