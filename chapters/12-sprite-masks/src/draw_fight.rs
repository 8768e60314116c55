//! The fight's picture.

use nearmiss::{Circle, Rect, Vec2};
use nearmiss_runtime::palette::{BLACK, GREEN, NIGHT, ORANGE, PINK, SKY, WHITE, YELLOW};
use nearmiss_runtime::{Color, Font, Framebuffer, TextStyle, diagram};

use crate::art::{self, BLUE_SUIT, ORANGE_SUIT};
use crate::fight::{Fight, LANTERN};
use crate::fighter::{Action, FLOOR, FULL_HEALTH, Stance};

const DUSK: [Color; 4] = [
    Color::hex(0x1d1b3a),
    Color::hex(0x2c2450),
    Color::hex(0x42305f),
    Color::hex(0x5c3a66),
];
const PEAKS: Color = Color::hex(0x211d3d);
const BOARDS: Color = Color::hex(0x54392c);

pub fn fight(fight: &Fight, frame: &mut Framebuffer) {
    scenery(frame);
    frame.fill_rect(
        Rect::from_corners(
            LANTERN.center() + Vec2::new(-1.0, 8.0),
            Vec2::new(LANTERN.center().x + 1.0, FLOOR),
        ),
        BOARDS,
    );
    if fight.has_lantern {
        frame.sprite(art::LANTERN, LANTERN.top_left());
    }
    for (fighter, colors) in fight.fighters.iter().zip([BLUE_SUIT, ORANGE_SUIT]) {
        let stance = fighter.stance();
        frame.sprite(stance.pose.sprite(colors, stance.faces_left), stance.corner);
        if fighter.action == Action::Reel && !fight.is_over() {
            frame.text(
                "OOF!",
                Vec2::new(fighter.x, FLOOR - 70.0),
                TextStyle::new(Font::Bold, YELLOW)
                    .centered()
                    .outlined(BLACK),
            );
        }
    }
    for fireball in &fight.fireballs {
        frame.sprite(
            art::FIREBALL.mirrored(fireball.owner == 1),
            fireball.area.center() - art::FIREBALL.size() / 2.0,
        );
    }
    words(fight, frame);
}

fn scenery(frame: &mut Framebuffer) {
    for (band, color) in DUSK.into_iter().enumerate() {
        frame.fill_rect(Rect::new(0.0, band as f32 * 44.0, 320.0, 60.0), color);
    }
    frame.fill_circle(
        Circle::new(Vec2::new(250.0, 70.0), 18.0),
        Color::hex(0xe8dcc0),
    );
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
    frame.fill_polygon(&peaks.map(Vec2::from), PEAKS);
    frame.fill_rect(Rect::new(0.0, FLOOR, 320.0, 34.0), BOARDS);
    for y in [0.0, 5.0, 13.0, 33.0] {
        frame.fill_rect(Rect::new(0.0, FLOOR + y, 320.0, 1.0), BLACK.with_alpha(70));
    }
}

fn words(fight: &Fight, frame: &mut Framebuffer) {
    let small = TextStyle::new(Font::Small, WHITE);
    for (fighter, (left, name, color)) in fight
        .fighters
        .iter()
        .zip([(10.0, "YOU", SKY), (180.0, "RIVAL", ORANGE)])
    {
        frame.fill_rect(Rect::new(left - 1.0, 7.0, 132.0, 10.0), NIGHT);
        frame.fill_rect(
            Rect::new(
                left,
                8.0,
                130.0 * fighter.health as f32 / FULL_HEALTH as f32,
                8.0,
            ),
            color,
        );
        frame.text(
            &format!("{name} {}", fighter.health),
            Vec2::new(left, 20.0),
            small,
        );
    }
    frame.text(
        "Z punch   X kick   C fireball   Down duck",
        Vec2::new(160.0, 213.0),
        small.centered(),
    );
    if fight.is_over() {
        let verdict = match fight.fighters.each_ref().map(|fighter| fighter.health) {
            [0, 0] => "A DRAW",
            [0, _] => "YOU LOSE",
            _ => "YOU WIN!",
        };
        diagram::banner(frame, verdict, "Click or press space to fight again");
    } else if !fight.has_begun {
        frame.text(
            "Move to begin",
            Vec2::new(160.0, 64.0),
            TextStyle::new(Font::Bold, WHITE).centered(),
        );
    }
}

/// Hurtboxes are outlined, and the hitbox is striped.
pub fn boxes(stance: Stance, frame: &mut Framebuffer) {
    stance
        .hurtboxes()
        .for_each(|area| frame.stroke_rect(area, GREEN));
    stance
        .hitbox()
        .into_iter()
        .for_each(|area| hitbox(area, frame));
}

fn hitbox(area: Rect, frame: &mut Framebuffer) {
    diagram::hatch(frame, area, PINK);
    frame.stroke_rect(area, PINK);
}

pub fn hitboxes(fight: &Fight, frame: &mut Framebuffer) {
    fight
        .fighters
        .iter()
        .for_each(|fighter| boxes(fighter.stance(), frame));
    fight
        .fireballs
        .iter()
        .for_each(|fireball| hitbox(fireball.area, frame));
    if fight.has_lantern {
        frame.stroke_rect(LANTERN, GREEN);
    }
}
