//! The pictures.

use nearmiss::{Rect, Vec2, rects_overlap};
use nearmiss_runtime::diagram::{self, Labels};
use nearmiss_runtime::palette::{GREY, NIGHT, ORANGE, SKY, WHITE, YELLOW};
use nearmiss_runtime::{Color, Framebuffer};

use crate::{RectRect, View, pitfalls};

/// The shadows on x fall on the floor, and those on y fall on the wall.
const FLOOR: Rect = Rect::new(0.0, 180.0, 320.0, 14.0);
const WALL: Rect = Rect::new(184.0, 0.0, 14.0, 224.0);
const SHADOW: f32 = 6.0;

pub fn scene(scene: &RectRect, frame: &mut Framebuffer) {
    let (player, enemy) = (scene.player(), scene.enemy);
    let by_centers = scene.tabs.view() == View::Centers;
    diagram::paper(frame);
    if !by_centers {
        shadows(frame, player, enemy);
    }
    diagram::rect(frame, enemy, ORANGE);
    diagram::rect(frame, player, SKY);
    if let Some(both) = shared(player, enemy) {
        diagram::hatch(frame, both, YELLOW);
    }
    if scene.pitfall == Some(pitfalls::CORNERS_ONLY) {
        for (rect, color) in [(enemy, ORANGE), (player, SKY)] {
            for corner in rect.corners() {
                diagram::point(frame, corner, color);
            }
        }
    }
    scene.hand.draw(frame);

    let mut labels = Labels::default();
    let verdict = scene.verdict().to_uppercase();
    labels.verdict(frame, &verdict, scene.answer(player), scene.right_answer());
    labels.avoid(player);
    if by_centers {
        centers(frame, &mut labels, player, enemy);
    } else {
        edge_numbers(frame, &mut labels, player, enemy);
    }
    scene.tabs.draw(frame);
}

/// The area that is in both rectangles.
fn shared(a: Rect, b: Rect) -> Option<Rect> {
    let corner = a.top_left().max(b.top_left());
    let size = a.corners()[2].min(b.corners()[2]) - corner;
    rects_overlap(a, b).then(|| Rect::new(corner.x, corner.y, size.x, size.y))
}

fn shadows(frame: &mut Framebuffer, player: Rect, enemy: Rect) {
    frame.fill_rect(FLOOR, NIGHT);
    frame.fill_rect(WALL, NIGHT);
    cast(frame, player, 1.0, SKY);
    cast(frame, enemy, 1.0 + SHADOW, ORANGE);

    let on_floor = |r: Rect| Rect::new(r.left(), FLOOR.top(), r.width(), FLOOR.height());
    let on_wall = |r: Rect| Rect::new(WALL.left(), r.top(), WALL.width(), r.height());
    let meetings = [
        shared(on_floor(player), on_floor(enemy)),
        shared(on_wall(player), on_wall(enemy)),
    ];
    for both in meetings.into_iter().flatten() {
        frame.fill_rect(both, YELLOW);
        diagram::hatch(frame, both, NIGHT);
    }
}

/// Draws one rectangle's two shadows, `lane` pixels into the floor and the wall.
fn cast(frame: &mut Framebuffer, rect: Rect, lane: f32, color: Color) {
    let (left, top) = (rect.left(), rect.top());
    let (floor, wall) = (FLOOR.top() + lane, WALL.left() + lane);
    frame.fill_rect(
        Rect::new(left, top, rect.width(), floor - top),
        color.with_alpha(20),
    );
    frame.fill_rect(
        Rect::new(left, top, wall - left, rect.height()),
        color.with_alpha(20),
    );
    frame.fill_rect(Rect::new(left, floor, rect.width(), SHADOW), color);
    frame.fill_rect(Rect::new(wall, top, SHADOW, rect.height()), color);
}

/// Writes the ends of each shadow: the player's on the near side and the enemy's on the far side.
fn edge_numbers(frame: &mut Framebuffer, labels: &mut Labels, player: Rect, enemy: Rect) {
    for (rect, color, side) in [(player, SKY, -1.0), (enemy, ORANGE, 1.0)] {
        let (row, column) = (
            FLOOR.center().y + 14.0 * side,
            WALL.center().x + 19.0 * side,
        );
        for (x, outwards) in [(rect.left(), -4.0), (rect.right(), 4.0)] {
            labels.add(frame, &x.to_string(), Vec2::new(x + outwards, row), color);
        }
        for y in [rect.top(), rect.bottom()] {
            labels.add(frame, &y.to_string(), Vec2::new(column, y), color);
        }
    }
}

fn centers(frame: &mut Framebuffer, labels: &mut Labels, player: Rect, enemy: Rect) {
    let (from, to) = (enemy.center(), player.center());
    let reach = Rect::from_center(from, enemy.size() + player.size());
    let corners = reach.corners();
    for side in 0..4 {
        frame.dashed_line(corners[side], corners[(side + 1) % 4], GREY);
    }
    let turn = Vec2::new(to.x, from.y);
    frame.line(from, turn, WHITE);
    frame.line(turn, to, WHITE);
    diagram::point(frame, from, ORANGE);
    diagram::point(frame, to, SKY);

    labels.avoid_point(from);
    let distance = (to - from).abs();
    labels.add(
        frame,
        &format!("x: {}", distance.x),
        from.midpoint(turn) - Vec2::Y * 8.0,
        WHITE,
    );
    labels.add(
        frame,
        &format!("y: {}", distance.y),
        turn.midpoint(to) + Vec2::X * 20.0,
        WHITE,
    );
    let text = format!(
        "reach x: {}, y: {}",
        reach.width() / 2.0,
        reach.height() / 2.0
    );
    labels.add(frame, &text, from.with_y(reach.bottom() + 9.0), GREY);
}
