//! # Which cell?
//!
//! Rebuild this chapter's `cell` without looking back at it. A grid's cells are `size` wide, which is
//! more than 0. Return the number of the cell that holds `position`.
//!
//! Cell 0 starts at 0, with cell 1 to its right and cell -1 to its left. A position on the line
//! between two cells is in the one to its right. Neither `position` nor `size` need be whole.

pub fn which_cell(position: f32, size: f32) -> i32 {
    todo!()
}
