//! A circle is pushed off a polygon's closest point.

use nearmiss_runtime::view::prelude::*;

use crate::corners::{A, B, C, Corners};
use crate::rules::Rules;

const BALL: Control = Control::circle("ball", "The circle", [140.0, 120.0, 30.0]);

pub struct Ball {
    corners: Corners,
    ball: Circle,
    contact: Option<Contact>,
}

fn verdict(contact: Option<Contact>) -> Verdict {
    Verdict::new(contact.is_some(), "Overlap", "Apart")
}

impl Diagram<Rules> for Ball {
    const NAME: Name = Name::new("circle");
    const CONTROLS: &[Control] = &[BALL, A, B, C];

    fn new(board: &Board, _: Rules) -> Self {
        let (corners, ball) = (Corners::triangle(board), board.circle(BALL));
        let contact = (corners.convex()).and_then(|shape| circle_polygon_contact(ball, &shape));
        Self {
            corners,
            ball,
            contact,
        }
    }

    fn caption(&self) -> Caption {
        let (corners, ball, contact) = (&self.corners, self.ball, self.contact);
        corners.caption(&|_| {
            let caption = verdict(contact).caption();
            let Some(contact) = contact else {
                return caption.note(format!("no edge is within the radius, {}", ball.radius()));
            };
            let [point, normal] = [contact.point, contact.normal].map(pair);
            caption
                .note(format!("the triangle's closest point is {point}"))
                .note(format!("normal {normal}, depth {}", number(contact.depth)))
        })
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (corners, ball, contact) = (&self.corners, self.ball, self.contact);
        corners.draw(sheet, &|sheet, _| {
            sheet.circle(ball, SKY);
            if let Some(contact) = contact {
                sheet.stroke_circle(ball.moved(contact.normal * contact.depth), GREY);
                sheet.dashed_line(ball.center(), contact.point, WHITE);
                sheet.contact(ball.center(), contact);
            }
            verdict(contact)
        });
    }

    /// Where the circle's centre would give an overlap.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let (corners, ball) = (&self.corners, &self.ball);
        if let Some(triangle) = corners.convex() {
            let ball_at = |center| Circle::new(center, ball.radius());
            sheet.dots_where(&|at| circle_polygon_contact(ball_at(at), &triangle).is_some());
        }
    }

    fn state(&self, board: &Board) -> Json {
        let (corners, contact) = (&self.corners, &self.contact);
        let mut state = corners.state(|_| verdict(*contact));
        state["contact"] = contact.json();
        board.trace(state, Self::CONTROLS)
    }
}
