//! A circle, a rectangle and a capsule, for the blue segment to meet.

use nearmiss_runtime::view::prelude::*;

use crate::blue::{A, B};

const BALL: Control = Control::circle("ball", "The circle", [100.0, 70.0, 50.0]);
const BLOCK: Control = Control::rect("block", "The rectangle", [200.0, 100.0, 80.0, 60.0]);
const HEAD: Control = Control::point("head", "One end of the capsule's spine", 60.0, 190.0);
const FOOT: Control = Control::point("foot", "Its other end", 140.0, 190.0);
pub const CONTROLS: &[Control] = &[B, A, HEAD, FOOT, BALL, BLOCK];
pub const TRACED: &[Control] = &[A, B, BALL, BLOCK, HEAD, FOOT];

pub fn shapes(board: &Board) -> [Shape; 3] {
    [
        Shape::Circle(board.circle(BALL)),
        Shape::Rect(board.rect(BLOCK)),
        Shape::Capsule(Capsule::new(board.point(HEAD), board.point(FOOT), 20.0)),
    ]
}

pub fn draw_spine(sheet: &mut Sheet) {
    let (head, foot) = (sheet.board.point(HEAD), sheet.board.point(FOOT));
    sheet.line(head, foot, ORANGE);
    sheet.point(head, ORANGE);
    sheet.point(foot, ORANGE);
}
