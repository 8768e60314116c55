//! A tiny picture, magnified, and under it the same pixels in the one long row that memory has.

use nearmiss_runtime::view::prelude::*;

use crate::robot;
use crate::rules::Rules;
use crate::tiny::{self, PIXEL, TINY};

/// Each pixel is magnified to this size.
const CELL: f32 = 26.0;
const MAGNIFIED: Rect = Rect::new(95.0, 36.0, TINY.x * CELL, TINY.y * CELL);

pub struct Buffer {
    pixel: Vec2,
    rules: Rules,
}

impl Diagram<Rules> for Buffer {
    const NAME: Name = Name::new("buffer");
    const CONTROLS: &[Control] = &[PIXEL];

    fn new(board: &Board, rules: Rules) -> Self {
        Self {
            pixel: tiny::pixel(board),
            rules,
        }
    }

    fn handle(board: &mut Board, input: &Input, _: Rules) {
        let mut pixel = tiny::pixel(board);
        if input.held(Key::Mouse) && Self::grabs(input.pointer(), board) {
            pixel = ((input.pointer() - MAGNIFIED.top_left()) / CELL).floor();
        }
        board.set_point(PIXEL, (pixel + input.nudge()).clamp(Vec2::ZERO, TINY - 1.0));
    }

    fn grabs(point: Vec2, _: &Board) -> bool {
        point_in_rect(point, MAGNIFIED)
    }

    fn handles(&self, board: &Board) -> Vec<Handle> {
        let (corner, size) = (MAGNIFIED.top_left() + self.pixel * CELL, Vec2::splat(CELL));
        vec![Handle {
            value: self.pixel,
            bounds: Rect::from_top_left(corner, size),
            step: size,
            range: MAGNIFIED,
            jumps: true,
            ..board.handle(PIXEL)
        }]
    }

    fn caption(&self) -> Caption {
        let (Vec2 { x, y }, width, index) = (self.pixel, TINY.x, tiny::first_byte(self.pixel));
        let number = index / 4;
        let sum = format!("{x} + {y} × {width} = {number}");
        Caption::new(format!("Pixel ({x}, {y}) starts at byte {index}"))
            .note(format!("{sum} pixels come before it"))
            .note(format!("{number} × 4 = {index} bytes"))
            .quoting(&[
                ("before", &number.to_string()),
                ("byte", &index.to_string()),
            ])
    }

    fn draw(&self, sheet: &mut Sheet) {
        sheet.fill(PAPER);
        let (byte, style) = (tiny::first_byte(self.pixel), |color| {
            small(color).centered()
        });
        for number in 0..(TINY.x * TINY.y) as usize {
            let (x, y) = (number % TINY.x as usize, number / TINY.x as usize);
            let [cell, slot] = places(number);
            let (fill, ink) = match y % 2 {
                _ if number == byte / 4 => (YELLOW, BLACK),
                0 => (BLUE, WHITE),
                _ => (NIGHT, WHITE),
            };
            for place in [cell, slot] {
                sheet.fill_rect(place, fill);
                sheet.text(&number.to_string(), place.center(), style(ink));
            }
            let middle = cell.center();
            if y == 0 {
                sheet.text(&format!("x={x}"), middle - Vec2::Y * 20.0, style(ORANGE));
            }
            if x == 0 {
                sheet.text(&format!("y={y}"), middle - Vec2::X * 26.0, style(SKY));
            }
            if number == byte / 4 {
                let tip = slot.center().with_y(slot.top() - 3.0);
                sheet.arrow(tip - Vec2::Y * 12.0, tip, YELLOW);
                sheet.label(format!("byte {byte}"), tip - Vec2::Y * 19.0, YELLOW);
            }
        }
        sheet.text("on screen", vec2(272.0, 88.0), style(GREY));
        let heading = "in memory, 4 bytes a pixel";
        sheet.text(heading, vec2(160.0, 202.0), style(GREY));
    }

    /// The pixels that come before the chosen one.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        (0..tiny::first_byte(self.pixel) / 4)
            .flat_map(places)
            .for_each(|place| sheet.stroke_rect(place, PINK));
    }

    fn state(&self, board: &Board) -> Json {
        robot::state(board, self.rules)
    }
}

/// Where a pixel is drawn: in the picture, and in the row.
fn places(number: usize) -> [Rect; 2] {
    let (x, y) = (number % TINY.x as usize, number / TINY.x as usize);
    let corner = MAGNIFIED.top_left() + vec2(x as f32, y as f32) * CELL;
    let cell = Rect::from_top_left(corner, Vec2::splat(CELL - 1.0));
    [
        cell,
        Rect::new(10.0 + 15.0 * number as f32, 172.0, 14.0, 18.0),
    ]
}
