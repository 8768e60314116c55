//! The test by edges: two rectangles overlap if their shadows do, on both axes.

use nearmiss_runtime::view::prelude::*;

use crate::pair::{PairView, shared};
use crate::rules::Rules;

/// The shadows on x fall on the floor, and those on y fall on the wall.
const FLOOR: Rect = Rect::new(0.0, 180.0, 320.0, 14.0);
const WALL: Rect = Rect::new(184.0, 0.0, 14.0, 224.0);
const SHADOW: f32 = 6.0;

pub struct Edges;

impl PairView for Edges {
    const NAME: Name = Name::new("edges");

    fn test(rules: Rules) -> fn(Rect, Rect) -> bool {
        rules.by_edges
    }

    fn clauses(caption: Caption, a: Rect, b: Rect) -> Caption {
        caption
            .edges('x', ("left", a.left()), ("right", b.right()))
            .edges('x', ("left", b.left()), ("right", a.right()))
            .edges('y', ("top", a.top()), ("bottom", b.bottom()))
            .edges('y', ("top", b.top()), ("bottom", a.bottom()))
    }

    fn draw_under(sheet: &mut Sheet, player: Rect, enemy: Rect) {
        sheet.fill_rect(FLOOR, NIGHT);
        sheet.fill_rect(WALL, NIGHT);
        cast(sheet, player, 1.0, SKY);
        cast(sheet, enemy, 1.0 + SHADOW, ORANGE);

        let on_floor = |r: Rect| Rect::new(r.left(), FLOOR.top(), r.width(), FLOOR.height());
        let on_wall = |r: Rect| Rect::new(WALL.left(), r.top(), WALL.width(), r.height());
        for shadow in [on_floor, on_wall] {
            if let Some(both) = shared(shadow(player), shadow(enemy)) {
                sheet.fill_rect(both, YELLOW);
                sheet.hatch(both, NIGHT);
            }
        }
    }

    fn draw_over(sheet: &mut Sheet, player: Rect, enemy: Rect) {
        number_the_ends(sheet, player, -1.0, SKY);
        number_the_ends(sheet, enemy, 1.0, ORANGE);
    }
}

/// Draws one rectangle's two shadows, `lane` pixels into the floor and the wall.
fn cast(sheet: &mut Sheet, rect: Rect, lane: f32, color: Color) {
    let (left, top, faint) = (rect.left(), rect.top(), color.with_alpha(20));
    let (floor, wall) = (FLOOR.top() + lane, WALL.left() + lane);
    sheet.fill_rect(Rect::new(left, top, rect.width(), floor - top), faint);
    sheet.fill_rect(Rect::new(left, top, wall - left, rect.height()), faint);
    sheet.fill_rect(Rect::new(left, floor, rect.width(), SHADOW), color);
    sheet.fill_rect(Rect::new(wall, top, SHADOW, rect.height()), color);
}

/// `side` is -1 for the near side of the floor and the wall, or 1 for the far side.
fn number_the_ends(sheet: &mut Sheet, rect: Rect, side: f32, color: Color) {
    for (x, outwards) in [(rect.left(), -4.0), (rect.right(), 4.0)] {
        sheet.label(x, vec2(x + outwards, FLOOR.center().y + 14.0 * side), color);
    }
    for y in [rect.top(), rect.bottom()] {
        sheet.label(y, vec2(WALL.center().x + 19.0 * side, y), color);
    }
}
