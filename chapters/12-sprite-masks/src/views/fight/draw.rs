//! The fight's picture.

use nearmiss_runtime::view::prelude::*;

use crate::art::{self, BLUE_SUIT, ORANGE_SUIT};
use crate::fight::{Fight, LANTERN};
use crate::fighter::{Action, FLOOR, FULL_HEALTH};
use crate::sprites::{draw_boxes, draw_hitbox};

const DUSK: [Color; 4] = [
    Color::hex(0x1d1b3a),
    Color::hex(0x2c2450),
    Color::hex(0x42305f),
    Color::hex(0x5c3a66),
];
const MOVES: Prompt = Prompt {
    keys: "Z punch   X kick   C fireball   Down duck",
    fingers: "The buttons walk, duck and attack.",
};
const AGAIN: Prompt = Prompt {
    keys: "Click or press space to fight again",
    fingers: "Tap to fight again",
};
const PEAKS: Color = Color::hex(0x211d3d);
const BOARDS: Color = Color::hex(0x54392c);

pub fn fight(fight: &Fight, sheet: &mut Sheet) {
    scenery(sheet);
    let (x, top) = (LANTERN.center().x, LANTERN.bottom());
    sheet.fill_rect(Rect::new(x - 1.0, top, 2.0, FLOOR - top), BOARDS);
    if fight.has_lantern {
        sheet.sprite(art::LANTERN, LANTERN.top_left());
    }
    for (fighter, colors) in fight.fighters.iter().zip([BLUE_SUIT, ORANGE_SUIT]) {
        let stance = fighter.stance();
        sheet.sprite(stance.pose.sprite(colors, stance.faces_left), stance.corner);
        if fighter.action == Action::Reel && !fight.is_over() {
            let style = bold(YELLOW).centered().outlined(BLACK);
            sheet.text("OOF!", vec2(fighter.x, FLOOR - 70.0), style);
        }
    }
    for fireball in &fight.fireballs {
        sheet.sprite(
            art::FIREBALL.mirrored(fireball.owner == 1),
            fireball.area.center() - art::FIREBALL.size() / 2.0,
        );
    }
    words(fight, sheet);
}

fn scenery(sheet: &mut Sheet) {
    for (band, color) in DUSK.into_iter().enumerate() {
        sheet.fill_rect(Rect::new(0.0, band as f32 * 44.0, 320.0, 60.0), color);
    }
    sheet.fill_circle(Circle::new(vec2(250.0, 70.0), 18.0), Color::hex(0xe8dcc0));
    let peaks = [
        (0.0, 130.0),
        (50.0, 84.0),
        (110.0, 140.0),
        (170.0, 100.0),
        (230.0, 136.0),
        (280.0, 104.0),
        (320.0, 128.0),
        (320.0, FLOOR),
        (0.0, FLOOR),
    ];
    sheet.fill_polygon(&peaks.map(Vec2::from), PEAKS);
    sheet.fill_rect(Rect::new(0.0, FLOOR, 320.0, 34.0), BOARDS);
    for y in [0.0, 5.0, 13.0, 33.0] {
        sheet.fill_rect(Rect::new(0.0, FLOOR + y, 320.0, 1.0), BLACK.with_alpha(70));
    }
}

fn words(fight: &Fight, sheet: &mut Sheet) {
    let bars = [(10.0, "YOU", SKY), (180.0, "RIVAL", ORANGE)];
    for (fighter, (left, name, color)) in fight.fighters.iter().zip(bars) {
        let (health, style) = (fighter.health, small(WHITE));
        let width = 130.0 * health as f32 / FULL_HEALTH as f32;
        sheet.fill_rect(Rect::new(left - 1.0, 7.0, 132.0, 10.0), NIGHT);
        sheet.fill_rect(Rect::new(left, 8.0, width, 8.0), color);
        sheet.text(&format!("{name} {health}"), vec2(left, 20.0), style);
    }
    sheet.prompt(MOVES, vec2(160.0, 213.0), small(WHITE).centered());
    if fight.is_over() {
        let verdict = match fight.fighters.each_ref().map(|fighter| fighter.health) {
            [0, 0] => "A DRAW",
            [0, _] => "YOU LOSE",
            _ => "YOU WIN!",
        };
        sheet.banner(verdict, AGAIN);
    } else if !fight.has_begun {
        sheet.text("Move to begin", vec2(160.0, 64.0), bold(WHITE).centered());
    }
}

pub fn hitboxes(fight: &Fight, sheet: &mut Sheet) {
    for fighter in &fight.fighters {
        draw_boxes(fighter.stance(), sheet);
    }
    for fireball in &fight.fireballs {
        draw_hitbox(fireball.area, sheet);
    }
    if fight.has_lantern {
        sheet.stroke_rect(LANTERN, GREEN);
    }
}
