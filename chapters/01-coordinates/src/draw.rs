//! The pictures.

use nearmiss::{Rect, Vec2};
use nearmiss_runtime::diagram::{self, AREA, Labels};
use nearmiss_runtime::palette::{
    BLACK, BLUE, GREY, NIGHT, ORANGE, PAPER, PINK, SKY, WHITE, YELLOW,
};
use nearmiss_runtime::{Color, Font, Framebuffer, TextStyle};

use crate::rules::{LINE_X, corner_of, past_the_line};
use crate::{CELL, Coordinates, MAGNIFIED, TINY, View, art};

pub fn scene(scene: &Coordinates, frame: &mut Framebuffer) {
    diagram::paper(frame);
    match scene.tabs.view() {
        View::Pictures => {
            frame.sprite(art::ROCK, Vec2::new(140.0, 112.0));
            robot(scene, frame);
        }
        View::Position => position(scene, frame),
        View::Buffer => buffer(scene, frame),
        View::Origin => origin(scene, frame),
        View::Line => line(scene, frame),
    }
    scene.tabs.draw(frame);
}

pub fn hitboxes(scene: &Coordinates, frame: &mut Framebuffer) {
    if scene.tabs.view() == View::Line {
        diagram::dots_where(frame, &past_the_line);
    }
    if scene.tabs.view() != View::Buffer {
        frame.stroke_rect(scene.picture(), PINK);
        diagram::point(frame, scene.robot, PINK);
    }
}

/// Draws the robot and its balloon, and gives labels that will keep off them.
fn robot(scene: &Coordinates, frame: &mut Framebuffer) -> Labels {
    let (balloon, size) = (scene.balloon(), art::BALLOON.size());
    frame.line(scene.robot, balloon, GREY);
    frame.sprite(art::BALLOON, corner_of(balloon, size));
    frame.sprite(art::ROBOT, scene.corner());

    let mut labels = Labels::default();
    labels.avoid(scene.picture());
    labels.avoid(Rect::from_center(balloon, size));
    labels.avoid_point(scene.robot);
    labels
}

fn position(scene: &Coordinates, frame: &mut Framebuffer) {
    let at = scene.robot;
    let mut labels = robot(scene, frame);
    let turn = at.with_y(22.0);
    diagram::arrow(frame, turn.with_x(0.0), turn, ORANGE);
    let side = at.with_x(at.x + 30.0);
    diagram::arrow(frame, side.with_y(0.0), side, SKY);
    frame.dashed_line(turn, at, ORANGE);
    frame.dashed_line(side, at, SKY);
    diagram::point(frame, at, YELLOW);

    labels.add(
        frame,
        &format!("x = {}", at.x),
        Vec2::new(at.x / 2.0, 32.0),
        ORANGE,
    );
    labels.add(
        frame,
        &format!("y = {}", at.y),
        Vec2::new(side.x + 26.0, at.y / 2.0),
        SKY,
    );
    labels.add(
        frame,
        &format!("({}, {})", at.x, at.y),
        at + Vec2::new(0.0, 26.0),
        YELLOW,
    );
}

fn origin(scene: &Coordinates, frame: &mut Framebuffer) {
    let (center, corner) = (scene.robot, scene.corner());
    let mut labels = robot(scene, frame);
    frame.stroke_rect(scene.picture(), GREY);
    diagram::point(frame, corner, ORANGE);
    diagram::point(frame, center, YELLOW);

    let text = format!("corner ({}, {})", corner.x, corner.y);
    labels.add(frame, &text, corner + Vec2::new(-50.0, -11.0), ORANGE);
    let text = format!("centre ({}, {})", center.x, center.y);
    labels.add(frame, &text, center + Vec2::new(76.0, 0.0), YELLOW);
}

fn line(scene: &Coordinates, frame: &mut Framebuffer) {
    let hit = past_the_line(scene.robot);
    let color = if hit { YELLOW } else { ORANGE };
    let beyond = Rect::new(LINE_X, 0.0, AREA.width(), AREA.height());
    frame.fill_rect(beyond, ORANGE.with_alpha(28));
    if hit {
        diagram::hatch(frame, beyond, YELLOW.with_alpha(50));
    }
    frame.line(beyond.top_left(), Vec2::new(LINE_X, AREA.bottom()), color);
    let mut labels = robot(scene, frame);
    diagram::point(frame, scene.robot, YELLOW);

    labels.verdict(frame, if hit { "HIT" } else { "NOT YET" }, hit, hit);
    let rule = format!("x >= {LINE_X}");
    labels.add(frame, &rule, Vec2::new(LINE_X + 30.0, 26.0), color);
    let below = scene.robot + Vec2::new(0.0, 26.0);
    labels.add(frame, &format!("x = {}", scene.robot.x), below, WHITE);
}

/// A tiny picture, magnified, and under it the same pixels in the one long row that memory has.
fn buffer(scene: &Coordinates, frame: &mut Framebuffer) {
    frame.fill(PAPER);
    let chosen = scene.byte_index() / 4;
    let small = |color: Color| TextStyle::new(Font::Small, color).centered();
    for number in 0..(TINY.x * TINY.y) as usize {
        let (x, y) = (number % TINY.x as usize, number / TINY.x as usize);
        let corner = MAGNIFIED.top_left() + Vec2::new(x as f32, y as f32) * CELL;
        let cell = Rect::new(corner.x, corner.y, CELL - 1.0, CELL - 1.0);
        let slot = Rect::new(10.0 + 15.0 * number as f32, 172.0, 14.0, 18.0);
        let (fill, ink) = match y % 2 {
            _ if number == chosen => (YELLOW, BLACK),
            0 => (BLUE, WHITE),
            _ => (NIGHT, WHITE),
        };
        for place in [cell, slot] {
            frame.fill_rect(place, fill);
            frame.text(&number.to_string(), place.center(), small(ink));
        }
        if y == 0 {
            frame.text(
                &format!("x={x}"),
                cell.center() - Vec2::Y * 20.0,
                small(ORANGE),
            );
        }
        if x == 0 {
            frame.text(
                &format!("y={y}"),
                cell.center() - Vec2::X * 26.0,
                small(SKY),
            );
        }
        if number == chosen {
            let tip = slot.center().with_y(slot.top() - 3.0);
            diagram::arrow(frame, tip - Vec2::Y * 12.0, tip, YELLOW);
            let text = format!("byte {}", scene.byte_index());
            Labels::default().add(frame, &text, tip - Vec2::Y * 19.0, YELLOW);
        }
    }
    frame.text("on screen", Vec2::new(272.0, 88.0), small(GREY));
    frame.text(
        "in memory, 4 bytes a pixel",
        Vec2::new(160.0, 202.0),
        small(GREY),
    );
}
