//! Looking at a few places along the way, which can still miss a thin wall.

use nearmiss_runtime::view::prelude::*;

use crate::journey::{Journey, PLAYER, TO, WALL};
use crate::rules::Rules;
use crate::steps::hits;

const LOOKS: Control = Control::slider("looks", "How many places the steps view tests", 1..=16, 4);

pub struct Steps {
    player: Rect,
    wall: Rect,
    looks: i32,
    journey: Journey,
}

impl Diagram<Rules> for Steps {
    const NAME: Name = Name::new("steps");
    const CONTROLS: &[Control] = &[TO, PLAYER, WALL, LOOKS];

    fn new(board: &Board, _: Rules) -> Self {
        let (player, wall, looks) = (board.rect(PLAYER), board.rect(WALL), board.number(LOOKS));
        let mut journey = Journey::new(player.center(), board, |by| rects_sweep(player, by, wall));
        let found = hits(player, journey.path.arrow(), wall, looks);
        journey.verdict =
            Verdict::new(found, "Hit", "Miss").against(found || journey.hit.is_some());
        Self {
            player,
            wall,
            looks,
            journey,
        }
    }

    /// The shapes are drawn over the slider, so a click takes a shape first.
    fn handle(board: &mut Board, input: &Input, _: Rules) {
        if input.click().is_some_and(|at| board.has_shape_at(at)) {
            board.drag(input, &board.grips());
        } else {
            board.update(input);
        }
    }

    fn caption(&self) -> Caption {
        let (journey, reach) = (&self.journey, self.player.size() + self.wall.size());
        let (step, verdict) = (journey.path.arrow() / self.looks as f32, journey.verdict);
        let went_through = "Miss, say the looks. But it went through.";
        // What counts is the axis on which a step comes nearer to clearing the wall.
        let shares = step.abs() / reach;
        let (way, sides, length, reach) = if shares.y > shares.x {
            ("down", "heights", step.y.abs(), reach.y)
        } else {
            ("across", "widths", step.x.abs(), reach.x)
        };
        let test = format!(
            "the step {way} {} < both {sides} together {reach}",
            beside(length, reach)
        );
        let caption = Caption::new(if verdict.is_wrong {
            went_through
        } else {
            verdict.word
        })
        .note(format!("each step is {}", pair(step)))
        .clause(&test, length < reach)
        .clause("a look finds an overlap", verdict.is_yes)
        .quoting(&[("step", &length), ("reach", &reach)]);
        if verdict.is_wrong && length < reach {
            return caption.note("it only clips a corner, and any step can miss that");
        }
        caption
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (player, wall, looks, journey) = (self.player, self.wall, self.looks, &self.journey);
        journey.draw_path(sheet);
        sheet.controls();
        sheet.rect(wall, ORANGE);
        for look in 1..=looks {
            let there = player.moved(journey.path.arrow() * look as f32 / looks as f32);
            sheet.stroke_rect(there, GREY);
            if rects_overlap(there, wall) {
                sheet.hatch(there, YELLOW);
            }
        }
        sheet.rect(player, SKY);
        journey.draw_end(sheet);
    }

    /// Where a move could go to, and hit the wall with no look finding it.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let (player, wall, looks) = (self.player, self.wall, self.looks);
        sheet.dots_where(&|to| {
            let (motion, is_in_sight) = (to - player.center(), !point_in_rect(to, SLIDER));
            is_in_sight
                && rects_sweep(player, motion, wall).is_some()
                && !hits(player, motion, wall, looks)
        });
    }

    fn state(&self, board: &Board) -> Json {
        let fields = json!({ "looks": self.looks, "found": self.journey.verdict.is_yes });
        board.trace(fields, &[PLAYER, TO, WALL])
    }
}
