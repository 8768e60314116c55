//! Two games of Breakout, one naive and one swept. `game.rs` plays them, and `draw.rs` paints them.

mod draw;
mod game;

use nearmiss_runtime::view::prelude::*;

use crate::court::{RADIUS, WALL};
use crate::pitfalls;
use crate::rules::Rules;
pub use game::Breakout;

const SPEED: Control = Control::slider("speed", "Breakout's speed, in pixels a frame", 1..=40, 3);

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
        self.set_speed(board.number(SPEED) as f32);
        self.play(input, board.is_sliding());
    }

    fn set(&mut self, _: &Setup, board: &Board) -> Result<(), Error> {
        self.set_speed(board.number(SPEED) as f32);
        Ok(())
    }

    fn draw(&self, sheet: &mut Sheet) {
        draw::breakout(self, sheet);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        draw::hitboxes(self, sheet);
    }

    fn status(&self) -> Status {
        let ball = self.sides[1].court.ball.moved(game::CORNERS[1]);
        Status {
            actors: vec![ball.bounds()],
            ..Status::default()
        }
    }

    fn caption(&self, board: &Board) -> Caption {
        let (speed, ball) = (board.number(SPEED) as f32, 2.0 * RADIUS);
        let [naive, swept] = self.sides.each_ref().map(|side| side.counts().2);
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
                "pushed_through": side.pushed_through,
            })
        });
        json!({ "breakout": { "speed": board.number(SPEED), "naive": naive, "swept": swept } })
    }
}
