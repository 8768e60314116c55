//! The diagrams.

use nearmiss::{Mask, Rect, Vec2, rects_overlap};
use nearmiss_runtime::diagram::{self, AREA, Labels};
use nearmiss_runtime::palette::{
    BLACK, GREY, GRID, NIGHT, ORANGE, PAPER, PINK, SKY, WHITE, YELLOW,
};
use nearmiss_runtime::{Color, Font, Framebuffer, TextStyle};

use crate::art::{BLUE_SUIT, ORANGE_SUIT};
use crate::fighter::Stance;
use crate::{SpriteMasks, bits, draw_fight, poses};

/// The side of one bit, in pixels.
const CELL: f32 = 11.0;

pub fn pixels(scene: &SpriteMasks, frame: &mut Framebuffer) {
    let ([a, b], mut labels) = (scene.places, Labels::default());
    diagram::paper(frame);
    if rects_overlap(a, b) {
        let shared = Rect::from_corners(
            a.closest_point(b.top_left()),
            a.closest_point(b.corners()[2]),
        );
        frame.fill_rect(shared, WHITE.with_alpha(30));
    }
    for ((cutout, place), color) in scene.cutouts.iter().zip([a, b]).zip([SKY, ORANGE]) {
        cutout.draw(frame, place.top_left());
        frame.stroke_rect(place, color.with_alpha(120));
    }
    let ((dx, dy), rival) = (scene.offset(), scene.rival_mask(scene.pitfall));
    let mask = &scene.cutouts[0].mask;
    paint(frame, mask, a.top_left(), |x, y| {
        rival
            .is_solid(x - dx, y - dy)
            .then_some(if (x + y) % 4 < 3 { YELLOW } else { BLACK })
    });
    let answer = scene.area(scene.pitfall) > 0;
    labels.verdict(
        frame,
        if answer { "HIT" } else { "MISS" },
        answer,
        scene.area(None) > 0,
    );
    scene.hand.draw(frame);
}

/// Gives each solid pixel of a mask its `color`, if it has one.
fn paint(
    frame: &mut Framebuffer,
    mask: &Mask,
    corner: Vec2,
    color: impl Fn(i32, i32) -> Option<Color>,
) {
    for y in 0..mask.height() as i32 {
        for x in (0..mask.width() as i32).filter(|&x| mask.is_solid(x, y)) {
            if let Some(color) = color(x, y) {
                frame.set_pixel(corner.x as i32 + x, corner.y as i32 + y, color);
            }
        }
    }
}

/// The outline of each mask.
pub fn masks(scene: &SpriteMasks, frame: &mut Framebuffer) {
    let rival = scene.rival_mask(scene.pitfall);
    for (mask, place) in [&scene.cutouts[0].mask, &rival]
        .into_iter()
        .zip(scene.places)
    {
        paint(frame, mask, place.top_left(), |x, y| {
            let is_edge = [(1, 0), (-1, 0), (0, 1), (0, -1)]
                .iter()
                .any(|(dx, dy)| !mask.is_solid(x + dx, y + dy));
            Some(if is_edge { PINK } else { PINK.with_alpha(70) })
        });
    }
}

pub fn bits(scene: &SpriteMasks, frame: &mut Framebuffer) {
    let dx = scene.dx.value();
    frame.fill(PAPER);
    let moved = bits::ARROW.map(|row| bits::shared(u8::MAX, row, dx));
    let name = if dx < 0 {
        format!("b << {}", -dx)
    } else {
        format!("b >> {dx}")
    };
    let grids = [
        ("a", bits::CRESCENT, SKY),
        (&name, moved, ORANGE),
        ("both", bits::rows(scene.shared_bits, dx), YELLOW),
    ];
    let title = TextStyle::new(Font::Bold, WHITE).centered();
    for (index, (name, rows, color)) in grids.into_iter().enumerate() {
        let corner = grid_corner(index);
        frame.text(name, corner + Vec2::new(4.0 * CELL, -12.0), title);
        frame.text(
            ["&", "=", ""][index],
            corner + Vec2::new(8.0 * CELL + 9.0, 3.5 * CELL),
            title,
        );
        for (x, y) in (0..64).map(|n| (n % 8, n / 8)) {
            let place = corner + Vec2::new(x as f32, y as f32) * CELL;
            let cell = Rect::from_corners(place, place + CELL - 1.0);
            let (fill, digit, ink) = if rows[y] << x >= 128 {
                (color, "1", BLACK)
            } else {
                (GRID, "0", GREY)
            };
            frame.fill_rect(cell, fill);
            frame.text(
                digit,
                cell.center(),
                TextStyle::new(Font::Small, ink).centered(),
            );
        }
    }
    let answer = bits::count(scene.shared_bits, dx) > 0;
    Labels::default().verdict(frame, if answer { "HIT" } else { "MISS" }, answer, answer);
    scene.dx.draw(frame, &format!("dx {dx}"));
}

fn grid_corner(index: usize) -> Vec2 {
    Vec2::new(10.0 + 106.0 * index as f32, 76.0)
}

/// A frame round each row, which is all that one `&` tests.
pub fn one_word(scene: &SpriteMasks, frame: &mut Framebuffer) {
    for (y, row) in bits::rows(scene.shared_bits, scene.dx.value())
        .into_iter()
        .enumerate()
    {
        if row != 0 {
            let corner = grid_corner(0) + Vec2::new(-1.0, y as f32 * CELL - 1.0);
            frame.stroke_rect(
                Rect::new(
                    corner.x,
                    corner.y,
                    AREA.width() - 2.0 * corner.x - 1.0,
                    CELL + 1.0,
                ),
                PINK,
            );
        }
    }
}

pub fn boxes(scene: &SpriteMasks, frame: &mut Framebuffer) {
    let (stances @ [kicker, target], mut labels) = (scene.stances(), Labels::default());
    diagram::paper(frame);
    for (stance, colors) in stances.into_iter().zip([BLUE_SUIT, ORANGE_SUIT]) {
        frame.sprite(stance.pose.sprite(colors, stance.faces_left), stance.corner);
    }
    stances
        .into_iter()
        .for_each(|stance| draw_fight::boxes(stance, frame));
    let answer = kicker.strikes(target);
    labels.verdict(frame, if answer { "HIT" } else { "MISS" }, answer, answer);
    scene.hand.draw(frame);
    timeline(frame);
    scene
        .time
        .draw(frame, &format!("frame {}", scene.time.value()));
}

/// The three parts of the kick, lined up with the slider's track.
fn timeline(frame: &mut Framebuffer) {
    let (length, mut time) = (poses::length(poses::KICKING), 0);
    let x = |time: u32| 78.0 + 234.0 * (time as f32 - 0.5) / (length - 1) as f32;
    let (start_up, active) = (poses::KICKING[0].1, poses::KICKING[1].1);
    for (name, frames, fill, ink) in [
        ("start-up", start_up, NIGHT, GREY),
        ("active", active, YELLOW, BLACK),
        ("recovery", length - start_up - active, NIGHT, GREY),
    ] {
        let part = Rect::new(x(time), 189.0, x(time + frames) - x(time), 12.0);
        frame.fill_rect(part, fill);
        frame.text(
            name,
            part.center(),
            TextStyle::new(Font::Small, ink).centered(),
        );
        time += frames;
    }
}

/// Where the middle of the rival's picture could be, and be hit.
pub fn reach(scene: &SpriteMasks, frame: &mut Framebuffer) {
    let [kicker, target] = scene.stances();
    let half = scene.places[1].size() / 2.0;
    diagram::dots_where(frame, &|point| {
        point.y < 189.0
            && kicker.strikes(Stance {
                corner: point - half,
                ..target
            })
    });
}
