//! Sorts the boxes from left to right, and deals them into strips.

use alloc::vec::Vec;

use super::layout::Layout;
use crate::Rect;

/// How many strips a box may be in, on average.
const MOST_COPIES: usize = 3;

/// A box's index, with its column and the range of its strips.
#[derive(Clone, Copy, Debug, Default)]
struct Card {
    index: u32,
    column: u32,
    first_row: u32,
    end_row: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Strips {
    cards: Vec<Card>,
    sorted: Vec<Card>,
    /// The indices in every strip, one strip after another.
    dealt: Vec<u32>,
    /// At first a count for each column or strip, and then where its next box goes.
    columns: Vec<usize>,
    rows: Vec<usize>,
}

impl Strips {
    /// Gives up, with `false`, if there would be too many copies.
    pub fn deal(&mut self, boxes: &[Rect], layout: Layout) -> bool {
        if boxes.is_empty() {
            self.rows.clear();
            return true;
        }
        let Layout {
            columns,
            rows,
            room,
            ..
        } = layout;
        for (counts, ruler) in [(&mut self.columns, columns), (&mut self.rows, rows)] {
            counts.clear();
            counts.reserve(room + 1);
            counts.resize(ruler.count() + 1, 0);
        }
        self.cards.clear();
        self.cards
            .extend(boxes.iter().enumerate().map(|(index, &rect)| {
                let rect = layout.view(rect);
                let first_row = rows.cell(rect.top()) as u32;
                let end_row = if rect.is_nan() {
                    first_row
                } else {
                    rows.cell(rect.bottom()) as u32 + 1
                };
                Card {
                    index: index as u32,
                    column: columns.cell(rect.left()) as u32,
                    first_row,
                    end_row,
                }
            }));
        self.dealt.resize(MOST_COPIES * boxes.len(), 0);
        self.sorted.resize(boxes.len(), Card::default());
        let fits = self.count_rows() <= self.dealt.len();
        if fits {
            self.sort();
            if layout.is_rough {
                self.sort_within_columns(boxes, layout);
            }
            self.deal_sorted();
        }
        fits
    }

    /// Finds where each strip starts, and gives the number of copies. To save a loop for each box, it
    /// notes only by how much a strip's count differs from the last one's, which can be below 0.
    fn count_rows(&mut self) -> usize {
        for card in &self.cards {
            let (first, end) = (card.first_row as usize, card.end_row as usize);
            self.rows[first] = self.rows[first].wrapping_add(1);
            self.rows[end] = self.rows[end].wrapping_sub(1);
        }
        let (mut count, mut total) = (0_usize, 0_usize);
        for row in &mut self.rows {
            count = count.wrapping_add(*row);
            (*row, total) = (total, total.saturating_add(count));
        }
        total
    }

    // ANCHOR: sort
    fn sort(&mut self) {
        for card in &self.cards {
            self.columns[card.column as usize] += 1;
        }
        let mut total = 0;
        for count in &mut self.columns {
            (*count, total) = (total, total + *count);
        }
        for &card in &self.cards {
            let next = &mut self.columns[card.column as usize];
            self.sorted[*next] = card;
            *next += 1;
        }
    }
    // ANCHOR_END: sort

    fn sort_within_columns(&mut self, boxes: &[Rect], layout: Layout) {
        let left = |card: &Card| layout.view(boxes[card.index as usize]).left();
        for column in self.sorted.chunk_by_mut(|a, b| a.column == b.column) {
            column.sort_unstable_by(|a, b| left(a).total_cmp(&left(b)));
        }
    }

    fn deal_sorted(&mut self) {
        for card in &self.sorted {
            for next in &mut self.rows[card.first_row as usize..card.end_row as usize] {
                self.dealt[*next] = card.index;
                *next += 1;
            }
        }
    }

    /// Each strip's number, and the indices of its boxes from left to right.
    pub fn each(&self) -> impl Iterator<Item = (usize, &[u32])> {
        let starts = [0].into_iter().chain(self.rows.iter().copied());
        starts
            .zip(&self.rows)
            .map(|(start, &end)| &self.dealt[start..end])
            .enumerate()
    }
}
