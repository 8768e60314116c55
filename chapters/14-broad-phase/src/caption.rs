//! The words under the picture.

use nearmiss_runtime::Caption;

use crate::search::{ALL_PAIRS, BY_GRID, SWEEP, Search};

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
    let (count, tests, found) = (search.boxes.len(), search.tests, search.pairs.len());
    let [count, all, tests, found] = [count, all_pairs(count), tests, found].map(grouped);
    let caption = Caption::new(format!("Tests: {tests}. Pairs found: {found}"))
        .note(format!("all the pairs of {count} boxes are {all}"))
        .quoting(&[("tests", &tests), ("all", &all)]);
    let caption = match search.method {
        ALL_PAIRS => caption,
        BY_GRID => {
            let most = search.grid.values().map(Vec::len).max().unwrap_or(0);
            let [size, most] = [search.cell_size as usize, most].map(grouped);
            let cells = format!("cells are {size} wide, and the fullest has {most} boxes");
            caption.note(cells)
        }
        SWEEP => caption.note("only boxes whose shadows overlap on x are tested"),
        _ => caption.note("each strip is swept by itself, and the tests go four at a time"),
    };
    (search.rules.remark)(caption, search.repeats)
}
