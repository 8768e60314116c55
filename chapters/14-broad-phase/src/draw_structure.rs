//! What each method builds, drawn behind the boxes.

use std::ops::Range;

use nearmiss_runtime::view::prelude::*;

use crate::search::{ALL_PAIRS, BY_GRID, SWEEP, Search};
use crate::storm::{ORIGIN, WORLD};

const LINES: Color = GREY.with_alpha(70);
const VIEW: Rect = WORLD.moved(ORIGIN);

/// A stretch of pixels that is in one cell: that cell, its start and its length.
type Run = (i32, f32, f32);

pub fn structure(search: &Search, sheet: &mut Sheet) {
    match search.method {
        ALL_PAIRS => {}
        BY_GRID => cells(search, sheet),
        SWEEP => shadows(search, sheet),
        _ => {
            let strips = tracks(|point| [search.library.strip_at(point) as i32; 2]);
            lines(&strips, GREEN.with_alpha(150), sheet);
        }
    }
}

/// The cells are found by asking about every pixel, so that a wrong rule shows. A cell is lit if it
/// has two boxes or more.
fn cells(search: &Search, sheet: &mut Sheet) {
    let tracks @ [columns, rows] = &tracks(|point| search.cell_at(point).into());
    for (&(column, row), inside) in search.grid.iter().filter(|(_, inside)| inside.len() > 1) {
        let find = |runs: &[Run], cell| runs.iter().copied().find(|run| run.0 == cell);
        if let (Some((_, x, w)), Some((_, y, h))) = (find(columns, column), find(rows, row)) {
            sheet.fill_rect(
                Rect::new(x, y, w, h).moved(ORIGIN),
                GREEN.with_alpha(16 * inside.len().min(6) as u8),
            );
        }
    }
    lines(tracks, LINES, sheet);
}

/// The columns and the rows that `cell` makes of the world.
fn tracks(cell: impl Fn(Vec2) -> [i32; 2]) -> [Vec<Run>; 2] {
    [
        runs(WORLD.left() as i32..WORLD.right() as i32, |x| {
            cell(vec2(x, 0.0))[0]
        }),
        runs(WORLD.top() as i32..WORLD.bottom() as i32, |y| {
            cell(vec2(0.0, y))[1]
        }),
    ]
}

fn lines([columns, rows]: &[Vec<Run>; 2], color: Color, sheet: &mut Sheet) {
    for &(_, x, _) in &columns[1..] {
        sheet.fill_rect(
            Rect::new(x + ORIGIN.x, VIEW.top(), 1.0, VIEW.height()),
            color,
        );
    }
    for &(_, y, _) in &rows[1..] {
        sheet.fill_rect(Rect::new(0.0, y + ORIGIN.y, VIEW.width(), 1.0), color);
    }
}

fn runs(pixels: Range<i32>, cell: impl Fn(f32) -> i32) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for position in pixels.map(|pixel| pixel as f32) {
        let cell = cell(position + 0.5);
        match runs.last_mut() {
            Some((last, _, length)) if *last == cell => *length += 1.0,
            _ => runs.push((cell, position, 1.0)),
        }
    }
    runs
}

/// The columns that each of a few boxes covers, and their shadows on `x`. With many, only some are drawn.
fn shadows(search: &Search, sheet: &mut Sheet) {
    for (index, rect) in search.boxes.iter().take(8).enumerate() {
        let left = rect.left() + ORIGIN.x;
        let column = Rect::new(left, VIEW.top(), rect.width(), VIEW.height());
        sheet.fill_rect(column, GREEN.with_alpha(30));
        let lane = VIEW.bottom() - 6.0 - (index % 3) as f32 * 4.0;
        sheet.fill_rect(Rect::new(left, lane, rect.width(), 3.0), ORANGE);
    }
}
