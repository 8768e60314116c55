//! A circle and a rectangle: the way out is away from the closest point.

use nearmiss_runtime::view::prelude::*;

use crate::explain;
use crate::rules::Rules;
use crate::shapes::{BALL, WALL, draw_ball, draw_normals, verdict};

pub struct Mixed {
    pub ball: Circle,
    pub wall: Rect,
    pub contact: Option<Contact>,
}

impl Diagram<Rules> for Mixed {
    const NAME: Name = Name::new("mixed");
    const CONTROLS: &[Control] = &[BALL, WALL];

    fn new(board: &Board, _: Rules) -> Self {
        let (ball, wall) = (board.circle(BALL), board.rect(WALL));
        Self {
            ball,
            wall,
            contact: circle_rect_contact(ball, wall),
        }
    }

    fn caption(&self) -> Caption {
        let (ball, wall, contact) = (self.ball, self.wall, self.contact);
        let caption = explain::ball_and_wall(verdict(contact).caption(), ball, wall);
        explain::push(caption, contact)
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (ball, wall, contact) = (self.ball, self.wall, self.contact);
        sheet.rect(wall, ORANGE);
        draw_ball(sheet, ball, wall.closest_point(ball.center()), contact);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let ball_at = |center| Circle::new(center, self.ball.radius());
        draw_normals(sheet, &|at| circle_rect_contact(ball_at(at), self.wall));
    }

    fn state(&self, board: &Board) -> Json {
        board.trace(json!({ "contact": self.contact.json() }), &[WALL, BALL])
    }
}
