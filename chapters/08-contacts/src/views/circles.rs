//! Two circles: the way out is along the line between their centres.

use nearmiss_runtime::view::prelude::*;

use crate::rules::Rules;
use crate::shapes::{BALL, draw_ball, draw_normals, verdict};
use crate::{explain, pitfalls};

const POST: Control = Control::circle("post", "The round post", [140.0, 120.0, 40.0]);

pub struct Circles {
    ball: Circle,
    post: Circle,
    contact: Option<Contact>,
}

impl Diagram<Rules> for Circles {
    const NAME: Name = Name::new("circles");
    const CONTROLS: &[Control] = &[BALL, POST];
    const PITFALLS: &[Wrong<Rules>] = &[pitfalls::ZERO_DISTANCE];

    fn new(board: &Board, rules: Rules) -> Self {
        let (ball, post) = (board.circle(BALL), board.circle(POST));
        Self {
            ball,
            post,
            contact: (rules.circles_contact)(ball, post),
        }
    }

    fn caption(&self) -> Caption {
        let (ball, post, contact) = (self.ball, self.post, self.contact);
        let (offset, reach) = (ball.center() - post.center(), ball.radius() + post.radius());
        let caption = explain::within(verdict(contact).caption(), "post's centre", offset, reach);
        explain::push(caption, contact)
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (ball, post, contact) = (self.ball, self.post, self.contact);
        sheet.circle(post, ORANGE);
        draw_ball(sheet, ball, post.center(), contact);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let ball_at = |center| Circle::new(center, self.ball.radius());
        draw_normals(sheet, &|at| circles_contact(ball_at(at), self.post));
    }

    fn state(&self, board: &Board) -> Json {
        board.trace(json!({ "contact": self.contact.json() }), Self::CONTROLS)
    }
}
