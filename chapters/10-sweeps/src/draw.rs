//! The diagrams.

use nearmiss::{Circle, Rect, Vec2, rects_overlap};
use nearmiss_runtime::Framebuffer;
use nearmiss_runtime::diagram::{self, Labels};
use nearmiss_runtime::palette::{GREEN, GREY, ORANGE, RED, SKY, WHITE, YELLOW};

use crate::{BALL, PLAYER, POST, Sweeps, TILES, View, WALL, caption};

pub fn diagram(scene: &Sweeps, frame: &mut Framebuffer) {
    let (path, mut labels) = (scene.path(), Labels::default());
    diagram::paper(frame);
    let (text, answer, right) = caption::verdict(scene);
    labels.avoid_point(path.end());
    labels.avoid_line(path.start(), path.end());
    frame.dashed_line(path.start(), path.end(), SKY);
    match scene.tabs.view() {
        View::Steps => steps(scene, frame),
        View::Boxes => boxes(scene, frame, &mut labels),
        View::Balls => balls(scene, frame, &mut labels),
        _ => slide(scene, frame),
    }
    if scene.tabs.view() != View::Balls {
        diagram::rect(frame, scene.board.rect(PLAYER), SKY);
    }
    labels.verdict(frame, &text.to_uppercase(), answer, right);
    diagram::point(frame, path.end(), SKY);
    scene.board.draw(frame);
    labels.add(frame, "to", path.end() + Vec2::Y * 17.0, SKY);
}

fn steps(scene: &Sweeps, frame: &mut Framebuffer) {
    let (wall, looks) = (scene.board.rect(WALL), scene.looks.value());
    scene.looks.draw(frame, &format!("looks {looks}"));
    diagram::rect(frame, wall, ORANGE);
    for look in 1..=looks {
        let there = scene
            .board
            .rect(PLAYER)
            .moved(scene.path().arrow() * look as f32 / looks as f32);
        frame.stroke_rect(there, GREY);
        if rects_overlap(there, wall) {
            diagram::hatch(frame, there, YELLOW);
        }
    }
}

fn boxes(scene: &Sweeps, frame: &mut Framebuffer, labels: &mut Labels) {
    let (player, wall) = (scene.board.rect(PLAYER), scene.board.rect(WALL));
    diagram::rect(frame, wall, ORANGE);
    labels.avoid(wall);
    for edge in scene.grown().edges() {
        frame.dashed_line(edge.start(), edge.end(), ORANGE);
    }
    if let Some(travel) = travel(scene, player, frame, labels) {
        frame.stroke_rect(player.moved(travel), WHITE);
    }
}

fn balls(scene: &Sweeps, frame: &mut Framebuffer, labels: &mut Labels) {
    let (ball, wall, post) = (
        scene.board.circle(BALL),
        scene.board.rect(WALL),
        scene.board.circle(POST),
    );
    let faint = ORANGE.with_alpha(130);
    frame.stroke_polygon(&rounded(wall, ball.radius()), faint);
    frame.stroke_circle(
        Circle::new(post.center(), post.radius() + ball.radius()),
        faint,
    );
    diagram::rect(frame, wall, ORANGE);
    diagram::circle(frame, post, ORANGE);
    diagram::circle(frame, ball, SKY);
    labels.avoid(wall);
    if let Some(travel) = travel(scene, ball.bounds(), frame, labels) {
        frame.stroke_circle(ball.moved(travel), WHITE);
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

/// Draws the centre's way as far as its hit, and gives how far that is.
fn travel(
    scene: &Sweeps,
    mover: Rect,
    frame: &mut Framebuffer,
    labels: &mut Labels,
) -> Option<Vec2> {
    let path = scene.path();
    let hit = scene.hit(path.arrow(), scene.pitfall);
    let time = hit.map_or(1.0, |hit| hit.time);
    if time.is_nan() {
        labels.add(
            frame,
            "time NaN: the box is nowhere",
            path.at(0.5) - Vec2::Y * 24.0,
            RED,
        );
        return None;
    }
    labels.avoid(mover.moved(path.arrow() * time));
    frame.line(path.start(), path.at(time), SKY);
    if let Some(hit) = hit {
        diagram::hit(frame, labels, path.at(time), hit);
    }
    Some(path.arrow() * time)
}

fn slide(scene: &Sweeps, frame: &mut Framebuffer) {
    for &tile in TILES {
        diagram::rect(frame, tile, ORANGE);
    }
    let mut last = scene.board.rect(PLAYER);
    for stop in scene.stops() {
        frame.stroke_rect(stop, WHITE);
        diagram::arrow(frame, last.center(), stop.center(), GREEN);
        last = stop;
    }
}

/// Where a move could go to and be a hit. In the steps view, a hit that no look finds.
pub fn overlay(scene: &Sweeps, frame: &mut Framebuffer) {
    let start = scene.path().start();
    diagram::dots_where(frame, &|to| {
        let is_found = || {
            scene.tabs.view() == View::Steps
                && (scene.looks.grabs(to) || scene.looks_hit(to - start))
        };
        scene.hit(to - start, scene.pitfall).is_some() && !is_found()
    });
}
