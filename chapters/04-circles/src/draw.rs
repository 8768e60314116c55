//! The picture of two shapes and the right triangle between them.

use nearmiss::{Circle, Rect, Vec2};
use nearmiss_runtime::diagram::{self, Labels};
use nearmiss_runtime::palette::{GREY, ORANGE, RED, SKY, WHITE, YELLOW};
use nearmiss_runtime::{Framebuffer, Pitfall};

use crate::pair::Pair;
use crate::pitfalls;

pub fn pair(frame: &mut Framebuffer, pair: Pair, answer: bool, pitfall: Option<Pitfall>) {
    let target = pair.target();
    let (from, to) = (target.center(), target.center() + pair.offset());
    diagram::paper(frame);
    diagram::circle(frame, target, if answer { YELLOW } else { ORANGE });
    match pair {
        Pair::Point(..) => {}
        Pair::Circle(_, ball) => {
            frame.stroke_circle(Circle::new(from, pair.reach()), GREY.with_alpha(110));
            diagram::circle(frame, ball, SKY);
        }
        Pair::Rect(_, block) => diagram::rect(frame, block, SKY),
    }
    triangle(frame, from, to);
    what_the_pitfall_tests(frame, pair, pitfall);

    let mut labels = Labels::default();
    labels.verdict(
        frame,
        &pair.verdict(answer).to_uppercase(),
        answer,
        pair.hit(),
    );
    labels.avoid_point(from);
    labels.avoid_point(to);
    if let Pair::Circle(_, ball) = pair {
        labels.avoid(ball.bounds());
    }
    side_lengths(frame, &mut labels, from, to);
    let radius = format!("radius {}", target.radius());
    let away = if to.y < from.y { 1.0 } else { -1.0 };
    labels.add(
        frame,
        &radius,
        from + Vec2::Y * away * (pair.reach() + 9.0),
        ORANGE,
    );
}

fn what_the_pitfall_tests(frame: &mut Framebuffer, pair: Pair, pitfall: Option<Pitfall>) {
    match pitfall {
        Some(pitfalls::NOT_SQUARED) => {
            frame.fill_circle(
                Circle::new(pair.target().center(), pair.reach().sqrt()),
                RED,
            );
        }
        Some(pitfalls::BOUNDING_BOX) => {
            frame.stroke_rect(pair.target().bounds(), RED);
            if let Pair::Circle(_, ball) = pair {
                frame.stroke_rect(ball.bounds(), RED);
            }
        }
        _ => {}
    }
}

fn triangle(frame: &mut Framebuffer, from: Vec2, to: Vec2) {
    let turn = Vec2::new(to.x, from.y);
    if (to - from).abs().min_element() > 8.0 {
        let inwards = Vec2::new(from.x - to.x, to.y - from.y).signum() * 5.0;
        let right_angle = Rect::from_center(turn + inwards / 2.0 + 0.5, Vec2::splat(6.0));
        frame.stroke_rect(right_angle, GREY);
    }
    frame.dashed_line(from, turn, WHITE);
    frame.dashed_line(turn, to, WHITE);
    frame.line(from, to, WHITE);
    diagram::point(frame, from, ORANGE);
    diagram::point(frame, to, SKY);
}

/// Writes each short side's length beside it, outside the triangle.
fn side_lengths(frame: &mut Framebuffer, labels: &mut Labels, from: Vec2, to: Vec2) {
    let (side, direction) = ((to - from).abs(), (to - from).signum());
    let middle = from.midpoint(to);
    let by_dx = Vec2::new(middle.x, from.y - 8.0 * direction.y);
    let by_dy = Vec2::new(to.x + 22.0 * direction.x, middle.y);
    labels.add(frame, &format!("dx {}", side.x), by_dx, WHITE);
    labels.add(frame, &format!("dy {}", side.y), by_dy, WHITE);
}
