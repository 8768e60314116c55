//! The words under the picture.

use nearmiss_runtime::Caption;

use crate::{Method, Search, pitfalls};

pub fn all_pairs(boxes: usize) -> usize {
    boxes * boxes.saturating_sub(1) / 2
}

/// A number with commas.
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub fn explain(search: &Search) -> Caption {
    let boxes = search.boxes.len();
    let caption = Caption::new(format!(
        "Tests: {}. Pairs found: {}",
        grouped(search.tests),
        grouped(search.pairs.len())
    ))
    .note(format!(
        "all the pairs of {} boxes are {}",
        grouped(boxes),
        grouped(all_pairs(boxes))
    ));
    let caption = match search.method {
        Method::AllPairs => caption,
        Method::Grid => {
            let fullest = search.grid.values().map(Vec::len).max().unwrap_or(0);
            caption.note(format!(
                "cells are {} wide, and the fullest has {} boxes",
                grouped(search.cell_size as usize),
                grouped(fullest)
            ))
        }
        Method::Sweep => caption.note("only boxes whose shadows overlap on x are tested"),
        Method::Library => {
            caption.note("each strip is swept by itself, and the tests go four at a time")
        }
    };
    match search.pitfall {
        Some(pitfalls::TWICE) => caption
            .clause("each pair is reported once", search.repeats() == 0)
            .if_not(&format!("repeats: {}", search.repeats())),
        Some(pitfalls::STRAY) => caption.note("one box is a million pixels away"),
        _ => caption,
    }
}
