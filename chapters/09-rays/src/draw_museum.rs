//! The museum's picture.

use nearmiss::{Rect, Segment, Vec2};
use nearmiss_runtime::palette::{BLACK, GREEN, GREY, NIGHT, PINK, RED, WHITE, YELLOW};
use nearmiss_runtime::{Color, Font, Framebuffer, TextStyle, diagram};

use crate::art::{GEM, GUARD, THIEF};
use crate::museum::{COVER, DOOR, FLOOR, Museum, PATIENCE};
use crate::sight;

const TILES: [Color; 2] = [Color::hex(0x272c48), Color::hex(0x2e3454)];
const STONE: Color = Color::hex(0x6c7499);

pub fn museum(museum: &Museum, frame: &mut Framebuffer) {
    frame.fill(NIGHT);
    frame.fill_rect(FLOOR, TILES[0]);
    for (column, row) in
        (0..12).flat_map(|row| (row % 2..19).step_by(2).map(move |column| (column, row)))
    {
        let corner = FLOOR.top_left() + Vec2::new(column as f32, row as f32) * 16.0;
        frame.fill_rect(Rect::new(corner.x, corner.y, 16.0, 16.0), TILES[1]);
    }
    frame.fill_rect(
        DOOR,
        GREEN.with_alpha(if museum.gems.is_empty() { 200 } else { 60 }),
    );
    frame.text(
        "OUT",
        DOOR.center() + Vec2::X,
        TextStyle::new(Font::Small, WHITE).centered(),
    );

    for guard in museum.guards {
        let beam = sight::beam(guard.eye, guard.facing, COVER)
            .into_iter()
            .map(|end| FLOOR.closest_point(end));
        let color = if guard.sees(museum.thief) {
            RED
        } else {
            YELLOW
        };
        frame.fill_polygon(
            &beam.chain([guard.eye]).collect::<Vec<_>>(),
            color.with_alpha(90),
        );
    }
    for shape in COVER {
        frame.fill_shape(shape, STONE);
        frame.stroke_shape(shape, GREY);
    }
    frame.stroke_rect(Rect::from_center(FLOOR.center(), FLOOR.size() + 2.0), GREY);
    for &gem in &museum.gems {
        frame.sprite(GEM, gem - GEM.size() / 2.0);
    }
    for guard in museum.guards {
        frame.sprite(GUARD, guard.eye - GUARD.size() / 2.0);
        if guard.sees(museum.thief) {
            frame.text(
                "!",
                guard.eye - Vec2::Y * 14.0,
                TextStyle::new(Font::Bold, WHITE).centered().outlined(BLACK),
            );
        }
    }
    frame.sprite(THIEF, museum.thief.center() - THIEF.size() / 2.0);
    words(museum, frame);
}

fn words(museum: &Museum, frame: &mut Framebuffer) {
    let small = TextStyle::new(Font::Small, WHITE);
    let task = match museum.gems.len() {
        0 => "Now get out!".to_owned(),
        left => format!("Gems left: {left}. Arrows or drag."),
    };
    frame.text(&task, Vec2::new(8.0, 8.0), small);
    frame.text("ALARM", Vec2::new(228.0, 8.0), small);
    frame.fill_rect(
        Rect::new(
            262.0,
            8.0,
            50.0 * museum.alarm as f32 / PATIENCE as f32,
            9.0,
        ),
        RED,
    );
    frame.stroke_rect(Rect::new(262.0, 8.0, 50.0, 9.0), GREY);
    if museum.is_caught() || museum.has_escaped() {
        let verdict = if museum.is_caught() {
            "CAUGHT!"
        } else {
            "ESCAPED!"
        };
        diagram::banner(frame, verdict, "Click or press space to try again");
    }
}

pub fn hitboxes(museum: &Museum, frame: &mut Framebuffer) {
    COVER
        .iter()
        .for_each(|shape| frame.stroke_shape(shape, PINK));
    frame.stroke_circle(museum.thief, PINK);
    for guard in museum.guards {
        let ray = Segment::new(guard.eye, museum.thief.center());
        let end = ray.at(sight::first_hit(ray, COVER).map_or(1.0, |hit| hit.time));
        frame.line(guard.eye, end, PINK);
        frame.dashed_line(end, ray.end(), GREY);
        diagram::point(frame, end, PINK);
    }
}
