//! A kick, frame by frame: its hitbox against the rival's hurtboxes.

use nearmiss_runtime::view::prelude::*;

use crate::art::{BLUE_SUIT, ORANGE_SUIT};
use crate::cutout::mask_of;
use crate::fighter::Stance;
use crate::poses::{KICKING, STAND, length, pose_at};
use crate::rules::Rules;
use crate::sprites::{PLAYER, RIVAL, draw_boxes, offset};

const LAST: i32 = length(KICKING) as i32 - 1;
const TIME: Control = Control::slider(
    "time",
    "The frame of the kick, in the boxes view",
    0..=LAST,
    10,
)
.labelled("frame");
/// The top of the bar that shows the parts of the kick.
const TIMELINE: f32 = 189.0;

pub struct Boxes {
    kicker: Stance,
    target: Stance,
    offset: (i32, i32),
    verdict: Verdict,
}

impl Diagram<Rules> for Boxes {
    const NAME: Name = Name::new("boxes");
    const CONTROLS: &[Control] = &[RIVAL, PLAYER, TIME];

    fn new(board: &Board, _: Rules) -> Self {
        let stance = |pose, key, faces_left| Stance {
            pose,
            corner: board.rect(key).top_left(),
            faces_left,
        };
        let kick = pose_at(KICKING, board.number(TIME) as u32).unwrap_or(&STAND);
        let (kicker, target) = (stance(kick, PLAYER, false), stance(&STAND, RIVAL, true));
        Self {
            kicker,
            target,
            offset: offset(board),
            verdict: Verdict::new(kicker.strikes(target), "Hit", "Miss"),
        }
    }

    /// Using the slider takes the brackets off the sprites.
    fn handle(board: &mut Board, input: &Input, _: Rules) {
        board.update(input);
        if board.is_sliding() {
            board.drag(input, &[]);
        }
    }

    fn covers(&self, shape: Control, point: Vec2) -> bool {
        let stance = if shape == PLAYER {
            self.kicker
        } else {
            self.target
        };
        let Vec2 { x, y } = point - stance.corner;
        (stance.pose.sprite(BLUE_SUIT, stance.faces_left)).covers(x as u32, y as u32)
    }

    fn caption(&self) -> Caption {
        let mask = |stance: Stance| mask_of(stance.pose.sprite(BLUE_SUIT, stance.faces_left));
        let (is_out, (dx, dy)) = (self.kicker.hitbox().is_some(), self.offset);
        let area = mask(self.kicker).overlap_area(&mask(self.target), dx, dy);
        (self.verdict.caption())
            .clause("the kick has a hitbox in this frame", is_out)
            .clause("it overlaps a hurtbox", self.verdict.is_yes)
            .note(format!("their masks would share {area} pixels"))
    }

    fn draw(&self, sheet: &mut Sheet) {
        draw_parts(sheet);
        sheet.controls();
        for (stance, colors) in [(self.kicker, BLUE_SUIT), (self.target, ORANGE_SUIT)] {
            sheet.sprite(stance.pose.sprite(colors, stance.faces_left), stance.corner);
        }
        draw_boxes(self.kicker, sheet);
        draw_boxes(self.target, sheet);
        sheet.verdict(self.verdict);
        sheet.brackets();
    }

    /// Where the middle of the rival's picture could be, and be hit.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let (half, target) = (sheet.board.rect(RIVAL).size() / 2.0, self.target);
        let is_hit_at = |corner| self.kicker.strikes(Stance { corner, ..target });
        sheet.dots_where(&|point| point.y < TIMELINE && is_hit_at(point - half));
    }

    fn state(&self, board: &Board) -> Json {
        let mut state = board.trace(json!({}), &[PLAYER, RIVAL, TIME]);
        state["hit"] = self.verdict.is_yes.into();
        state
    }
}

/// The three parts of the kick, lined up with the slider's track. The present one is lit.
fn draw_parts(sheet: &mut Sheet) {
    let x = |time: u32| 78.0 + 234.0 * (time as f32 - 0.5) / LAST as f32;
    let [active, recovery] = [1, 2].map(|poses| length(&KICKING[..poses]));
    let now = sheet.board.number(TIME) as u32;
    for (name, from, to) in [
        ("start-up", 0, active),
        ("active", active, recovery),
        ("recovery", recovery, length(KICKING)),
    ] {
        let is_now = (from..to).contains(&now);
        let (fill, ink) = if is_now {
            (YELLOW, BLACK)
        } else {
            (NIGHT, GREY)
        };
        let part = Rect::new(x(from), TIMELINE, x(to) - x(from), 12.0);
        sheet.fill_rect(part, fill);
        sheet.text(name, part.center(), small(ink).centered());
    }
}
