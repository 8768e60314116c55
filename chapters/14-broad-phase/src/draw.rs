//! The picture.

use nearmiss::{Rect, Vec2};
use nearmiss_runtime::diagram;
use nearmiss_runtime::palette::{
    BLACK, BLUE, GREEN, GREY, NIGHT, ORANGE, PAPER, PINK, RED, SKY, WHITE, YELLOW,
};
use nearmiss_runtime::{Font, Framebuffer, Sprite, TextStyle};

use crate::caption::{all_pairs, grouped};
use crate::storm::{ORIGIN, Storm, WORLD, is_bullet};
use crate::{BulletStorm, Search, draw_structure};

#[rustfmt::skip]
const SHIP: Sprite = Sprite::new(&[(b's', SKY), (b'b', BLUE), (b'w', WHITE), (b'k', BLACK)], &[
    "..kkkkk..",
    ".kkwwskk.",
    "kkkwsskkk",
    "kbbbbbbbk",
    "kwbwbwbwk",
    "kkbbbbbkk",
    ".kkkkkkk.",
]).scaled(2);

#[rustfmt::skip]
const DRONE: Sprite = Sprite::new(&[(b'o', ORANGE), (b'k', BLACK)], &[
    ".o....o.",
    "..oooo..",
    ".oooooo.",
    "ookookoo",
    "oooooooo",
    "o.oooo.o",
    "o.o..o.o",
    "..o..o..",
]);

pub fn scene(scene: &BulletStorm, frame: &mut Framebuffer) {
    frame.fill(PAPER);
    draw_structure::structure(&scene.search, frame);
    if scene.shown().is_empty() {
        storm(&scene.storm, frame);
    } else {
        few(&scene.search, frame);
        scene.board.draw(frame);
    }
    bars(scene, frame);
}

fn storm(storm: &Storm, frame: &mut Framebuffer) {
    for (index, thing) in storm.things.iter().enumerate() {
        let rect = Rect::from_center(thing.position + ORIGIN, storm.size(index));
        if is_bullet(index) {
            frame.fill_rect(rect, SKY);
        } else if thing.flash > 0 {
            frame.stroke_rect(Rect::from_center(rect.center(), rect.size() + 2.0), YELLOW);
        } else if rect.width() > 6.0 {
            frame.sprite(DRONE, rect.top_left());
        } else {
            frame.fill_rect(rect, ORANGE);
        }
    }
    frame.sprite(SHIP, storm.ship + ORIGIN - SHIP.size() / 2.0);
}

/// A line joins each pair that was tested. What two boxes share is striped.
fn few(search: &Search, frame: &mut Framebuffer) {
    let on_screen = |index: usize| search.boxes[index].moved(ORIGIN);
    for &(a, b) in search.tested.iter().filter(|&&(a, b)| a.max(b) < 8) {
        frame.line(
            on_screen(a).center(),
            on_screen(b).center(),
            GREEN.with_alpha(170),
        );
    }
    (0..8).for_each(|index| diagram::rect(frame, on_screen(index), ORANGE));
    for &(a, b) in &search.pairs {
        let [top_left, _, bottom_right, _] = on_screen(b)
            .corners()
            .map(|corner| on_screen(a).closest_point(corner));
        diagram::hatch(frame, Rect::from_corners(top_left, bottom_right), YELLOW);
    }
    for (index, name) in ('a'..='h').enumerate() {
        frame.text(
            &name.to_string(),
            on_screen(index).center(),
            TextStyle::new(Font::Small, WHITE)
                .centered()
                .outlined(NIGHT),
        );
    }
}

/// The counts along the top, with a bar for the share of all pairs that was tested.
fn bars(scene: &BulletStorm, frame: &mut Framebuffer) {
    let (search, small) = (&scene.search, TextStyle::new(Font::Small, WHITE));
    frame.fill_rect(Rect::new(0.0, 0.0, 320.0, WORLD.top() + ORIGIN.y), NIGHT);
    let share = search.tests as f32 / all_pairs(search.boxes.len()) as f32;
    frame.fill_rect(Rect::new(0.0, 14.0, 320.0, 2.0), GREY.with_alpha(70));
    frame.fill_rect(Rect::new(0.0, 14.0, (320.0 * share).max(1.0), 2.0), GREEN);
    frame.text(
        &format!("tests {}", grouped(search.tests)),
        Vec2::new(4.0, 2.0),
        small,
    );
    let pairs = format!("pairs {}", grouped(search.pairs.len()));
    if search.pitfall.is_some() && search.repeats() > 0 {
        frame.text(
            &format!("{pairs} WRONG"),
            Vec2::new(112.0, 2.0),
            TextStyle::new(Font::Small, RED),
        );
    } else {
        frame.text(&pairs, Vec2::new(112.0, 2.0), small);
    }
    if scene.shown().is_empty() {
        frame.text(
            &format!("score {}", grouped(scene.storm.score as usize)),
            Vec2::new(224.0, 2.0),
            small,
        );
    }
    scene.count.draw(frame, &format!("boxes {}", scene.count()));
    scene.tabs.draw(frame);
}

/// The boxes that are in a pair.
pub fn overlay(scene: &BulletStorm, frame: &mut Framebuffer) {
    for index in scene.search.pairs.iter().flat_map(|&(a, b)| [a, b]) {
        frame.stroke_rect(scene.search.boxes[index].moved(ORIGIN), PINK);
    }
    bars(scene, frame);
}
