//! The picture.

use nearmiss_runtime::view::prelude::*;

use crate::caption::{all_pairs, grouped};
use crate::search::Search;
use crate::storm::{ORIGIN, Storm, WORLD, is_bullet};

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

pub fn storm(storm: &Storm, sheet: &mut Sheet) {
    for (index, thing) in storm.things.iter().enumerate() {
        let rect = Rect::from_center(thing.position + ORIGIN, storm.size(index));
        if is_bullet(index) {
            sheet.fill_rect(rect, SKY);
        } else if thing.flash > 0 {
            sheet.stroke_rect(rect.grown(1.0), YELLOW);
        } else if rect.width() > 6.0 {
            sheet.sprite(DRONE, rect.top_left());
        } else {
            sheet.fill_rect(rect, ORANGE);
        }
    }
    sheet.sprite(SHIP, storm.ship + ORIGIN - SHIP.size() / 2.0);
}

/// A line joins each pair that was tested. What two boxes share is striped.
pub fn few(search: &Search, sheet: &mut Sheet) {
    let on_screen = |index: usize| search.boxes[index].moved(ORIGIN);
    for &(a, b) in search.tested.iter().filter(|&&(a, b)| a.max(b) < 8) {
        let [from, to] = [a, b].map(|index| on_screen(index).center());
        sheet.line(from, to, GREEN.with_alpha(170));
    }
    (0..8).for_each(|index| sheet.rect(on_screen(index), ORANGE));
    for &(a, b) in &search.pairs {
        let [top_left, _, bottom_right, _] = on_screen(b)
            .corners()
            .map(|corner| on_screen(a).closest_point(corner));
        sheet.hatch(Rect::from_corners(top_left, bottom_right), YELLOW);
    }
    for (index, name) in ('a'..='h').enumerate() {
        sheet.label(name, on_screen(index).center(), WHITE);
    }
}

/// The counts along the top, with a bar for the share of all pairs that was tested.
pub fn bars(search: &Search, score: Option<u32>, sheet: &mut Sheet) {
    sheet.fill_rect(Rect::new(0.0, 0.0, 320.0, WORLD.top() + ORIGIN.y), NIGHT);
    let share = search.tests as f32 / all_pairs(search.boxes.len()) as f32;
    sheet.fill_rect(Rect::new(0.0, 14.0, 320.0, 2.0), GREY.with_alpha(70));
    sheet.fill_rect(Rect::new(0.0, 14.0, (320.0 * share).max(1.0), 2.0), GREEN);
    let mut write = |text: String, x: f32, color| sheet.text(&text, vec2(x, 2.0), small(color));
    let [tests, pairs] = [search.tests, search.pairs.len()].map(grouped);
    write(format!("tests {tests}"), 4.0, WHITE);
    match search.repeats {
        0 => write(format!("pairs {pairs}"), 112.0, WHITE),
        _ => write(format!("pairs {pairs} WRONG"), 112.0, RED),
    }
    if let Some(score) = score {
        write(format!("score {}", grouped(score as usize)), 224.0, WHITE);
    }
}
