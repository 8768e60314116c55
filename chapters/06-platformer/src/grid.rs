//! From places in the world to the cells of the grid of tiles, and back.

use nearmiss::{Rect, Vec2};

use crate::tuning::TILE;

// ANCHOR: cell
/// A column and a row.
pub type Cell = (i32, i32);

pub fn cell_at(point: Vec2) -> Cell {
    let cell = (point / TILE).floor();
    (cell.x as i32, cell.y as i32)
}

pub fn cell_rect((column, row): Cell) -> Rect {
    Rect::new(column as f32 * TILE, row as f32 * TILE, TILE, TILE)
}
// ANCHOR_END: cell

// ANCHOR: cells_between
/// The cells that a box overlaps on its way from `a` to `b` along one axis,
/// row by row from the top. Cells that it only touches are left out.
pub fn cells_between(a: Rect, b: Rect) -> Vec<Cell> {
    let (first_column, first_row) = cell_at(a.top_left().min(b.top_left()));
    let end_column = (a.right().max(b.right()) / TILE).ceil() as i32;
    let end_row = (a.bottom().max(b.bottom()) / TILE).ceil() as i32;

    let mut cells = Vec::new();
    for row in first_row..end_row {
        for column in first_column..end_column {
            cells.push((column, row));
        }
    }
    cells
}

pub fn cells_under(rect: Rect) -> Vec<Cell> {
    cells_between(rect, rect)
}
// ANCHOR_END: cells_between

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn left_of_zero_is_not_column_zero() {
        let columns = [-0.5, -32.0, -32.5].map(|x| cell_at(Vec2::new(x, 0.0)).0);
        assert_eq!(columns, [-1, -1, -2]);
    }

    #[test]
    fn a_box_is_not_in_the_cells_that_it_only_touches() {
        assert_eq!(cells_under(cell_rect((2, 3))), [(2, 3)]);
        assert_eq!(
            cells_under(Rect::new(50.0, 36.0, 24.0, 28.0)),
            [(1, 1), (2, 1)]
        );
    }
}
