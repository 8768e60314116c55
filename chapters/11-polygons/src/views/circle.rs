//! A circle is pushed off a polygon's closest point.

use nearmiss::taught::circle_polygon_contact;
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

/// It is on an edge, even for a `point` that is inside.
fn closest_point(polygon: &Polygon, point: Vec2) -> Vec2 {
    let on_edges = polygon.edges().map(|edge| edge.closest_point(point));
    let nearest = on_edges.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)));
    nearest.unwrap_or(point)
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
        corners.caption(&|triangle| {
            let caption = verdict(contact).caption();
            let Some(contact) = contact else {
                return caption.note(format!("no edge is within the radius, {}", ball.radius()));
            };
            let [point, normal] =
                [closest_point(triangle, ball.center()), contact.normal].map(pair);
            caption
                .note(format!("the closest point of its outline is {point}"))
                .note(format!(
                    "normal {normal}, depth {}",
                    beside(contact.depth, 0.0)
                ))
                .quoting(&[
                    ("contact", &contact),
                    ("distance", &(ball.radius() - contact.depth).abs()),
                ])
        })
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (corners, ball, contact) = (&self.corners, self.ball, self.contact);
        corners.draw(sheet, &|sheet, triangle| {
            sheet.circle(ball, SKY);
            if let Some(contact) = contact {
                sheet.stroke_circle(ball.moved(contact.normal * contact.depth), GREY);
                sheet.dashed_line(ball.center(), closest_point(triangle, ball.center()), WHITE);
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
