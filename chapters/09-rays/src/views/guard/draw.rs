//! The museum's picture.

use nearmiss_runtime::view::prelude::*;

use super::art::{GEM, GUARD, THIEF};
use super::museum::{COVER, DOOR, FLOOR, Museum, PATIENCE};
use crate::sight;

const TILES: [Color; 2] = [Color::hex(0x272c48), Color::hex(0x2e3454)];
const AGAIN: Prompt = Prompt {
    keys: "Click or press space to try again",
    fingers: "Tap to try again",
};
const STONE: Color = Color::hex(0x6c7499);

pub fn museum(museum: &Museum, sheet: &mut Sheet) {
    sheet.fill(NIGHT);
    sheet.fill_rect(FLOOR, TILES[0]);
    for row in 0..12 {
        for column in (row % 2..19).step_by(2) {
            let corner = FLOOR.top_left() + vec2(column as f32, row as f32) * 16.0;
            sheet.fill_rect(Rect::from_top_left(corner, Vec2::splat(16.0)), TILES[1]);
        }
    }
    let glow = if museum.gems.is_empty() { 200 } else { 60 };
    sheet.fill_rect(DOOR, GREEN.with_alpha(glow));
    sheet.text("OUT", DOOR.center() + Vec2::X, small(WHITE).centered());

    for guard in museum.guards {
        let ends = sight::beam(guard.eye, guard.facing, COVER);
        let mut beam: Vec<_> = ends.iter().map(|&end| FLOOR.closest_point(end)).collect();
        beam.push(guard.eye);
        let sees = guard.sees(museum.thief);
        sheet.fill_polygon(&beam, if sees { RED } else { YELLOW }.with_alpha(90));
    }
    for shape in COVER {
        sheet.fill_shape(shape, STONE);
        sheet.stroke_shape(shape, GREY);
    }
    sheet.stroke_rect(FLOOR.grown(1.0), GREY);
    for &gem in &museum.gems {
        sheet.sprite(GEM, gem - GEM.size() / 2.0);
    }
    for guard in museum.guards {
        sheet.sprite(GUARD, guard.eye - GUARD.size() / 2.0);
        if guard.sees(museum.thief) {
            let style = bold(WHITE).centered().outlined(BLACK);
            sheet.text("!", guard.eye - Vec2::Y * 14.0, style);
        }
    }
    sheet.sprite(THIEF, museum.thief.center() - THIEF.size() / 2.0);
    words(museum, sheet);
}

fn words(museum: &Museum, sheet: &mut Sheet) {
    let (left, at) = (museum.gems.len(), vec2(8.0, 8.0));
    if left == 0 {
        sheet.text("Now get out!", at, small(WHITE));
    } else {
        let keys = &format!("Gems left: {left}. Arrows or drag.");
        let fingers = &format!("Gems left: {left}. Drag to move.");
        sheet.prompt(Prompt { keys, fingers }, at, small(WHITE));
    }
    sheet.text("ALARM", vec2(228.0, 8.0), small(WHITE));
    let alarm = 50.0 * museum.alarm as f32 / PATIENCE as f32;
    sheet.fill_rect(Rect::new(262.0, 8.0, alarm, 9.0), RED);
    sheet.stroke_rect(Rect::new(262.0, 8.0, 50.0, 9.0), GREY);
    if museum.is_caught() {
        sheet.banner("CAUGHT!", AGAIN);
    } else if museum.has_escaped() {
        sheet.banner("ESCAPED!", AGAIN);
    }
}

pub fn hitboxes(museum: &Museum, sheet: &mut Sheet) {
    COVER
        .iter()
        .for_each(|shape| sheet.stroke_shape(shape, PINK));
    sheet.stroke_circle(museum.thief, PINK);
    for guard in museum.guards {
        let ray = Segment::new(guard.eye, museum.thief.center());
        let end = ray.at(sight::cast(ray, COVER).map_or(1.0, |hit| hit.time));
        sheet.line(guard.eye, end, PINK);
        sheet.dashed_line(end, ray.end(), GREY);
        sheet.point(end, PINK);
    }
}
