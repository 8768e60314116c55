//! The words under the picture.

use nearmiss::Rect;
use nearmiss_runtime::Caption;

use crate::{RectRect, View, pitfalls};

pub fn explain(scene: &RectRect) -> Caption {
    let (player, enemy) = (scene.player(), scene.enemy);
    let caption = Caption::new(scene.verdict()).compare(scene.answer(player), scene.right_answer());
    let caption = match scene.tabs.view() {
        View::Centers => centers(caption, player, enemy),
        _ => edges(caption, player, enemy),
    };
    match scene.pitfall {
        Some(pitfalls::CORNERS_ONLY) => {
            caption.clause("the pitfall finds a corner inside", scene.answer(player))
        }
        Some(pitfalls::ONE_SIDE) => {
            caption.note("the pitfall never looks at the enemy's right or bottom")
        }
        _ if scene.verdict() == "Touching" => caption.note("they intersect, but do not overlap"),
        _ => caption,
    }
}

fn edges(caption: Caption, a: Rect, b: Rect) -> Caption {
    caption
        .edges('x', ("left", a.left()), ("right", b.right()))
        .edges('x', ("left", b.left()), ("right", a.right()))
        .edges('y', ("top", a.top()), ("bottom", b.bottom()))
        .edges('y', ("top", b.top()), ("bottom", a.bottom()))
}

fn centers(caption: Caption, a: Rect, b: Rect) -> Caption {
    let distance = (a.center() - b.center()).abs();
    let (half_a, half_b) = (a.size() / 2.0, b.size() / 2.0);
    let reach = half_a + half_b;
    caption
        .note(format!(
            "reach on x = {} + {}, on y = {} + {}",
            half_a.x, half_b.x, half_a.y, half_b.y
        ))
        .edges('x', ("distance", distance.x), ("reach", reach.x))
        .edges('y', ("distance", distance.y), ("reach", reach.y))
}
