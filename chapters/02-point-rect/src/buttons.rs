//! Two keypads side by side, with one finger on both. One includes every edge and one is half-open.

use nearmiss::{Rect, Vec2, point_in_rect};
use nearmiss_runtime::diagram::{self, Hand, point_json};
use nearmiss_runtime::palette::{BLACK, BLUE, GREY, NIGHT, PAPER, PINK, RED, SKY, WHITE, YELLOW};
use nearmiss_runtime::{Caption, Color, Font, Framebuffer, Input, Json, TextStyle, json};

use crate::rules::point_in_closed_rect;

type Test = fn(Vec2, Rect) -> bool;

const BUTTONS: [(&str, Rect); 4] = [
    ("A", Rect::new(20.0, 60.0, 60.0, 50.0)),
    ("B", Rect::new(80.0, 60.0, 60.0, 50.0)),
    ("C", Rect::new(20.0, 110.0, 60.0, 50.0)),
    ("D", Rect::new(80.0, 110.0, 60.0, 50.0)),
];
/// From the left keypad to the right one.
const ACROSS: Vec2 = Vec2::new(160.0, 0.0);

#[derive(Clone)]
pub struct Buttons {
    /// Where the finger is on the left keypad.
    pub finger: Vec2,
}

impl Buttons {
    /// Unless told otherwise, the finger starts on the border between A and B.
    pub fn new(finger: Option<Vec2>) -> Self {
        let finger = finger.unwrap_or(Vec2::new(80.0, 85.0));
        Self { finger }
    }

    pub fn update(&mut self, input: &Input, hand: &mut Hand) {
        let (mut left, mut right) = (self.finger, self.finger + ACROSS);
        hand.update(input, &mut [&mut left, &mut right]);
        // Whichever one moved, the other follows.
        let moved = if left == self.finger {
            right - ACROSS
        } else {
            left
        };
        self.finger = moved.with_x(moved.x.clamp(0.0, ACROSS.x - 1.0));
    }

    fn pressed(&self, test: Test) -> Vec<&'static str> {
        let under_finger = BUTTONS.iter().filter(|(_, rect)| test(self.finger, *rect));
        under_finger.map(|(name, _)| *name).collect()
    }

    pub fn caption(&self) -> Caption {
        let (closed, open) = (
            self.pressed(point_in_closed_rect),
            self.pressed(point_in_rect),
        );
        let agree = closed == open;
        Caption::new(if agree {
            "The two rules agree"
        } else {
            "The two rules disagree"
        })
        .note(format!(
            "the finger is at ({}, {})",
            self.finger.x, self.finger.y
        ))
        .clause("edges included, at most one button", closed.len() <= 1)
        .if_not(&closed.join(" and "))
        .clause("half-open, at most one button", open.len() <= 1)
    }

    pub fn state(&self) -> Json {
        json!({
            "finger": point_json(self.finger),
            "edges_included": self.pressed(point_in_closed_rect),
            "half_open": self.pressed(point_in_rect),
        })
    }

    pub fn draw(&self, frame: &mut Framebuffer) {
        frame.fill(PAPER);
        frame.fill_rect(Rect::new(ACROSS.x - 1.0, 0.0, 2.0, 240.0), NIGHT);
        let titles = ["edges included", "left <= x <= right"];
        self.draw_keypad(frame, Vec2::ZERO, titles, point_in_closed_rect);
        let titles = ["half-open", "left <= x < right"];
        self.draw_keypad(frame, ACROSS, titles, point_in_rect);
    }

    fn draw_keypad(&self, frame: &mut Framebuffer, shift: Vec2, titles: [&str; 2], test: Test) {
        let bold = |color: Color| TextStyle::new(Font::Bold, color).centered();
        let at = |y: f32| shift + Vec2::new(80.0, y);
        frame.text(titles[0], at(24.0), bold(WHITE));
        frame.text(
            titles[1],
            at(41.0),
            TextStyle::new(Font::Small, GREY).centered(),
        );

        let pressed = self.pressed(test);
        for (name, rect) in BUTTONS {
            let rect = rect.moved(shift);
            let is_down = pressed.contains(&name);
            let (fill, ink) = if is_down {
                (YELLOW, BLACK)
            } else {
                (BLUE, WHITE)
            };
            frame.fill_rect(rect, fill);
            frame.stroke_rect(rect, NIGHT);
            frame.text(name, rect.center(), bold(ink).scaled(2));
        }
        let count = pressed.len();
        let color = if count > 1 { RED } else { WHITE };
        frame.text(&format!("{count} pressed"), at(184.0), bold(color));
        diagram::point(frame, self.finger + shift, SKY);
    }

    pub fn draw_hitboxes(frame: &mut Framebuffer) {
        for (_, rect) in BUTTONS {
            // With its edges included, a button takes one more column and one more row.
            let closed = Rect::new(
                rect.left(),
                rect.top(),
                rect.width() + 1.0,
                rect.height() + 1.0,
            );
            frame.stroke_rect(closed, PINK);
            frame.stroke_rect(rect.moved(ACROSS), PINK);
        }
    }
}
