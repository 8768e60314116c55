//! Two games of Breakout, one naive and one swept. `game.rs` plays them, and `draw.rs` paints them.

mod draw;
mod game;

use nearmiss_runtime::view::prelude::*;

use crate::court::{RADIUS, WALL};
use crate::pitfalls;
use crate::rules::Rules;
pub use game::Breakout;

const SPEED: Control = Control::slider("speed", "Breakout's speed, in pixels a frame", 1..=40, 3);
/// A finger in here steers the paddles.
const PADDLE_ZONE: Rect = Rect::new(0.0, 150.0, 320.0, 52.0);

impl View<Rules> for Breakout {
    const NAME: Name = Name::new("breakout");
    const CONTROLS: &[Control] = &[SPEED];
    const PITFALLS: &[Wrong<Rules>] = &[pitfalls::END_ONLY];

    fn new(setup: &Setup, _: &mut Board, rules: Rules) -> Result<Self, Error> {
        Ok(Self::ready(setup.rng(), rules))
    }

    fn set_rules(&mut self, rules: Rules, _: &Board) {
        self.rules = rules;
    }

    fn update(&mut self, input: &Input, board: &Board) {
        self.play(input, board.number(SPEED) as f32, board.is_sliding());
    }

    fn draw(&self, sheet: &mut Sheet) {
        draw::breakout(self, sheet);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        draw::hitboxes(self, sheet);
    }

    fn grabs(&self, point: Vec2, board: &Board) -> bool {
        board.grabs(point) || point_in_rect(point, PADDLE_ZONE)
    }

    fn caption(&self, board: &Board) -> Caption {
        let (speed, ball) = (board.number(SPEED) as f32, 2.0 * RADIUS);
        let [naive, swept] = self.sides.each_ref().map(|side| side.tunnels);
        let whole = format!("speed {speed} < wall {WALL} + ball {ball}");
        let half = format!("speed {speed} <= half of that");
        Caption::new(format!("Tunnels: naive {naive}, swept {swept}"))
            .clause(&whole, speed < WALL + ball)
            .if_not("so a step can clear a wall")
            .clause(&half, speed <= (WALL + ball) / 2.0)
            .if_not("so a push can go out of the far side")
    }

    fn state(&self, board: &Board) -> Json {
        let [naive, swept] = self.sides.each_ref().map(|side| {
            json!({
                "ball": side.court.ball.center().json(), "paddle": side.paddle(),
                "score": side.court.score, "lost": side.lost, "tunnels": side.tunnels,
            })
        });
        json!({ "breakout": { "speed": board.number(SPEED), "naive": naive, "swept": swept } })
    }
}
