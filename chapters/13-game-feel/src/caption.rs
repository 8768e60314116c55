//! The words under the picture.

use nearmiss_runtime::Caption;
use nearmiss_runtime::diagram::number;

use crate::game::Game;
use crate::jump::{LONG_AGO, grace};

pub fn explain(game: &Game) -> Caption {
    let (body, (coyote, buffer)) = (&game.body, grace(game.switches));
    let floor = game
        .room
        .ground(game.switches, false)
        .floor_below(body.rect());
    let below = if floor.is_finite() {
        format!("the first floor below them is at {}", number(floor))
    } else {
        "there is no floor below them".to_owned()
    };
    let timer = |caption: Caption, name: &str, since: u32, limit: u32| {
        let frames = if since == LONG_AGO {
            "spent".to_owned()
        } else {
            since.to_string()
        };
        caption.clause(
            &format!("frames since {name}, {frames}, <= {limit}"),
            since <= limit,
        )
    };
    let caption = Caption::new(if body.grounded {
        "On the ground"
    } else {
        "In the air"
    })
    .note(format!(
        "the feet are at y = {}, and {below}",
        number(body.feet.y)
    ));
    let caption = timer(caption, "the ground", game.timers.since_ground, coyote);
    timer(caption, "the jump key", game.timers.since_press, buffer)
}
