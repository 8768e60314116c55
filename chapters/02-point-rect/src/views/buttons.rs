//! Two keypads side by side, with one finger on both. One includes every edge and one is half-open.

use nearmiss_runtime::view::prelude::*;

use crate::rules::{Rules, point_in_closed_rect};
use crate::shapes::{self, BUTTONS, FINGER, pressed};

/// From the left keypad to the right one.
const ACROSS: Vec2 = vec2(160.0, 0.0);

pub struct Buttons {
    /// Where the finger is on the left keypad.
    finger: Vec2,
    /// The buttons that it presses on each.
    closed: Vec<&'static str>,
    open: Vec<&'static str>,
}

impl Diagram<Rules> for Buttons {
    const NAME: Name = Name::new("buttons");
    const CONTROLS: &[Control] = &[FINGER];

    fn new(board: &Board, _: Rules) -> Self {
        let finger = board.point(FINGER);
        Self {
            finger,
            closed: pressed(finger, point_in_closed_rect),
            open: pressed(finger, point_in_rect),
        }
    }

    /// The finger can be picked up on either keypad.
    fn handle(board: &mut Board, input: &Input, _: Rules) {
        let left = Rect::from_center(board.point(FINGER), Vec2::ZERO);
        board.drag(input, &[(FINGER, left), (FINGER, left.moved(ACROSS))]);
        let Vec2 { x, y } = board.point(FINGER);
        board.set_point(FINGER, vec2(x.clamp(0.0, ACROSS.x - 1.0), y));
    }

    fn handles(&self, board: &Board) -> Vec<Handle> {
        let finger = board.handle(FINGER);
        let on_keypad = |shift: Vec2| Handle {
            bounds: finger.bounds.moved(shift),
            range: Rect::from_top_left(shift, AREA.size().with_x(ACROSS.x - 1.0)),
            ..finger
        };
        vec![on_keypad(Vec2::ZERO), on_keypad(ACROSS)]
    }

    fn caption(&self) -> Caption {
        let (closed, open) = (&self.closed, &self.open);
        let verdict = if closed == open { "agree" } else { "disagree" };
        Caption::new(format!("The two rules {verdict}"))
            .note(format!("the finger is at {}", pair(self.finger)))
            .clause("edges included, at most one button", closed.len() <= 1)
            .if_not(&closed.join(" and "))
            .clause("half-open, at most one button", open.len() <= 1)
    }

    fn draw(&self, sheet: &mut Sheet) {
        sheet.fill(PAPER);
        sheet.fill_rect(Rect::new(ACROSS.x - 1.0, 0.0, 2.0, 240.0), NIGHT);
        for (shift, title, rule, pressed) in [
            (Vec2::ZERO, "edges included", "<=", &self.closed),
            (ACROSS, "half-open", "<", &self.open),
        ] {
            let at = |y: f32| shift + vec2(80.0, y);
            sheet.text(title, at(24.0), bold(WHITE).centered());
            let rule = format!("left <= x {rule} right");
            sheet.text(&rule, at(41.0), small(GREY).centered());
            for (name, rect) in BUTTONS {
                draw_button(sheet, name, rect.moved(shift), pressed.contains(&name));
            }
            let count = pressed.len();
            let style = bold(if count > 1 { RED } else { WHITE }).centered();
            sheet.text(&format!("{count} pressed"), at(184.0), style);
            sheet.point(self.finger + shift, SKY);
        }
        sheet.brackets();
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        for (_, rect) in BUTTONS {
            // With its edges included, a button takes one more column and one more row.
            let closed = Rect::from_top_left(rect.top_left(), rect.size() + 1.0);
            sheet.stroke_rect(closed, PINK);
            sheet.stroke_rect(rect.moved(ACROSS), PINK);
        }
    }

    fn state(&self, board: &Board) -> Json {
        shapes::state(board, point_in_rect)
    }
}

fn draw_button(sheet: &mut Sheet, name: &str, rect: Rect, is_down: bool) {
    sheet.fill_rect(rect, if is_down { YELLOW } else { BLUE });
    sheet.stroke_rect(rect, NIGHT);
    let ink = if is_down { BLACK } else { WHITE };
    sheet.text(name, rect.center(), bold(ink).centered().scaled(2));
}
