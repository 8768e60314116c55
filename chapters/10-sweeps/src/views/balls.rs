//! A ball against a box and a circle, each grown by the ball's radius.

use nearmiss_runtime::view::prelude::*;

use crate::journey::{Journey, TO, WALL};
use crate::rules::Rules;

const BALL: Control = Control::circle("ball", "The circle that moves", [30.0, 100.0, 20.0]);
const POST: Control = Control::circle("post", "The circle in the way", [100.0, 180.0, 20.0]);

pub struct Balls {
    ball: Circle,
    wall: Rect,
    post: Circle,
    journey: Journey,
}

fn sweep(ball: Circle, motion: Vec2, wall: Rect, post: Circle) -> Option<Hit> {
    let on_wall = circle_rect_sweep(ball, motion, wall);
    let on_post = circles_sweep(ball, motion, post);
    first_hit([on_wall, on_post], |hit| hit).map(|(_, hit)| hit)
}

impl Diagram<Rules> for Balls {
    const NAME: Name = Name::new("balls");
    const CONTROLS: &[Control] = &[TO, BALL, WALL, POST];

    fn new(board: &Board, _: Rules) -> Self {
        let (ball, wall, post) = (board.circle(BALL), board.rect(WALL), board.circle(POST));
        let journey = Journey::new(ball.center(), board, |by| sweep(ball, by, wall, post));
        Self {
            ball,
            wall,
            post,
            journey,
        }
    }

    fn caption(&self) -> Caption {
        let (journey, radius) = (&self.journey, self.ball.radius());
        let growth = format!("each shape is grown by the ball's radius, {radius}");
        journey.caption().note(growth).note(journey.outcome())
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (ball, wall, post, journey) = (self.ball, self.wall, self.post, &self.journey);
        let (faint, reach) = (ORANGE.with_alpha(130), post.radius() + ball.radius());
        journey.draw_path(sheet);
        sheet.stroke_polygon(&rounded(wall, ball.radius()), faint);
        sheet.stroke_circle(Circle::new(post.center(), reach), faint);
        sheet.rect(wall, ORANGE);
        sheet.circle(post, ORANGE);
        sheet.circle(ball, SKY);
        sheet.avoid(wall);
        if let Some(travel) = journey.draw_travel(sheet, ball.bounds()) {
            sheet.stroke_circle(ball.moved(travel), WHITE);
        }
        journey.draw_end(sheet);
    }

    /// Where a move could go to and be a hit.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let (ball, wall, post) = (self.ball, self.wall, self.post);
        sheet.dots_where(&|to| sweep(ball, to - ball.center(), wall, post).is_some());
    }

    fn state(&self, board: &Board) -> Json {
        board.trace(
            json!({ "hit": self.journey.hit.json() }),
            &[BALL, TO, WALL, POST],
        )
    }
}

/// The outline of `rect`, grown by `radius`.
fn rounded(rect: Rect, radius: f32) -> Vec<Vec2> {
    let (mut outline, mut arm) = (Vec::new(), Vec2::NEG_X);
    for corner in rect.corners() {
        let way = |step| arm.lerp(arm.perp(), step as f32 / 8.0).normalize();
        outline.extend((0..=8).map(|step| corner + way(step) * radius));
        arm = arm.perp();
    }
    outline
}
