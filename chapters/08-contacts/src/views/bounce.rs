//! What a contact does to a velocity, at three restitutions. Each arrow is ten frames long.

use nearmiss_runtime::view::prelude::*;

use super::mixed::Mixed;
use crate::rules::Rules;
use crate::shapes::{self, BALL, WALL};
use crate::{explain, pitfalls};

const FROM: Control = Control::point("from", "Where the ball was ten frames ago", 110.0, 40.0);

pub struct Bounce {
    shapes: Mixed,
    from: Vec2,
    velocity: Vec2,
    rules: Rules,
}

impl Bounce {
    fn after(&self, contact: Contact, restitution: f32) -> Vec2 {
        (self.rules.bounce)(self.velocity, contact.normal, restitution)
    }

    /// A ball that is on its way out should be left alone.
    fn verdict(&self) -> Verdict {
        let (contact, velocity) = (self.shapes.contact, self.velocity);
        let is_turned = |c: Contact| velocity.dot(c.normal) > 0.0 && self.after(c, 1.0) != velocity;
        Verdict {
            is_wrong: contact.is_some_and(is_turned),
            ..shapes::verdict(contact)
        }
    }
}

impl Diagram<Rules> for Bounce {
    const NAME: Name = Name::new("bounce");
    const CONTROLS: &[Control] = &[FROM, BALL, WALL];
    const PITFALLS: &[Wrong<Rules>] = &[pitfalls::BOUNCE_AGAIN];

    fn new(board: &Board, rules: Rules) -> Self {
        Self {
            shapes: Mixed::new(board, rules),
            from: board.point(FROM),
            velocity: (board.circle(BALL).center() - board.point(FROM)) / 10.0,
            rules,
        }
    }

    fn caption(&self) -> Caption {
        let Some(contact) = self.shapes.contact else {
            return self.shapes.caption();
        };
        let mut caption =
            explain::going_in(self.verdict().caption(), self.velocity, contact.normal);
        for restitution in [0.0, 0.5, 1.0] {
            let after = pair(self.after(contact, restitution));
            caption = caption.note(format!("restitution {restitution} gives {after}"));
        }
        let is_going_in = self.velocity.dot(contact.normal) < 0.0;
        let after = |restitution| is_going_in.then(|| self.after(contact, restitution));
        let [slides, bounces] = [0.0, 1.0].map(after);
        caption.quoting(&[("slides", &slides), ("bounces", &bounces)])
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (ball, wall, contact) = (self.shapes.ball, self.shapes.wall, self.shapes.contact);
        let (from, middle) = (self.from, ball.center());
        sheet.rect(wall, ORANGE);
        sheet.circle(ball, SKY);
        sheet.brackets();
        sheet.verdict(self.verdict());
        sheet.point(from, SKY);
        sheet.arrow(from, middle, WHITE);
        sheet.avoid_point(from);
        sheet.avoid_line(from, middle);
        let Some(contact) = contact else { return };

        let turn = middle - contact.normal * (middle - from).dot(contact.normal);
        sheet.dashed_line(from, turn, GREY);
        sheet.dashed_line(turn, middle, GREY);
        sheet.arrow(contact.point, contact.point + contact.normal * 14.0, GREEN);
        let end = |share: f32| (middle + self.after(contact, share) * 10.0, number(share));
        let mut ends = vec![end(1.0), end(0.5), end(0.0)];
        ends.dedup_by_key(|(end, _)| *end);
        if let [(_, text)] = &mut ends[..] {
            *text = "no change".to_owned();
        }
        for &(end, _) in &ends {
            sheet.arrow(middle, end, YELLOW);
            sheet.avoid_line(middle, end);
        }
        for (end, text) in ends {
            sheet.label(text, end + Vec2::X * 12.0, YELLOW);
        }
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        self.shapes.draw_hitboxes(sheet);
    }

    fn state(&self, board: &Board) -> Json {
        let contact = self.shapes.contact;
        let mut state = json!({ "contact": contact.json() });
        if let Some(contact) = contact {
            state["bounced"] = self.after(contact, 1.0).json();
        }
        board.trace(state, &[WALL, BALL, FROM])
    }
}
