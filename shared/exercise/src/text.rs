//! A failing case, drawn in plain characters.

use nearmiss::{Rect, Vec2};

pub use crate::picture::Panels;
use crate::picture::{Picture, Shape};

const SHARED: char = '#';
const ANSWER: char = '*';
/// The most room that a picture can take, in characters.
const ROOM: Vec2 = Vec2::new(68.0, 22.0);
const MARGIN: usize = 4;

pub fn draw(panels: &Panels) -> String {
    // A character is about twice as high as it is wide.
    let cell = |rows_a_unit: f32| Vec2::new(0.5, 1.0) / rows_a_unit;
    let fits = |cell: &Vec2| (panels.view.size() / *cell).cmple(ROOM).all();
    let cell = [2.0, 1.0, 0.5, 0.25]
        .map(cell)
        .into_iter()
        .find(fits)
        .unwrap_or(cell(0.125));
    let drawn: Vec<Vec<String>> = (panels.panels.iter())
        .map(|(title, picture)| panel(title, picture, panels.view, cell))
        .collect();

    let width = drawn[0].iter().map(String::len).max().unwrap_or(0) + 2;
    let mut lines = match &drawn[..] {
        [left, right] if 2 * width <= 80 => left
            .iter()
            .zip(right)
            .map(|(l, r)| format!("{l:width$}{r}"))
            .collect(),
        _ => drawn.concat(),
    };
    let mut key: Vec<String> = panels
        .names()
        .iter()
        .map(|name| format!("{} {name}", letter(name)))
        .collect();
    for (symbol, meaning) in [(SHARED, "both"), (ANSWER, "the answer")] {
        if lines.iter().any(|line| line.contains(symbol)) {
            key.push(format!("{symbol} {meaning}"));
        }
    }
    lines.push(format!("{:MARGIN$}({})", "", key.join(", ")));
    lines
        .iter()
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect()
}

fn panel(title: &str, picture: &Picture, view: Rect, cell: Vec2) -> Vec<String> {
    let count = (view.size() / cell).ceil();
    let corner =
        |column: usize, row: usize| view.top_left() + cell * Vec2::new(column as f32, row as f32);
    let ruler = (0..count.x as usize)
        .step_by(4)
        .map(|column| format!("{:<4}", corner(column, 0).x));
    let mut lines = vec![format!("{:MARGIN$}{}", "", ruler.collect::<String>())];
    if !title.is_empty() {
        lines.insert(0, format!("{:MARGIN$}{title}", ""));
    }
    for row in 0..count.y as usize {
        let y = corner(0, row).y;
        let mut line = if y.fract() == 0.0 {
            format!("{y:>3} ")
        } else {
            " ".repeat(MARGIN)
        };
        for column in 0..count.x as usize {
            let at = corner(column, row);
            let paper = if at.fract() == Vec2::ZERO { '.' } else { ' ' };
            line.push(symbol(picture, Rect::new(at.x, at.y, cell.x, cell.y)).unwrap_or(paper));
        }
        lines.push(line);
    }
    lines
}

fn symbol(picture: &Picture, cell: Rect) -> Option<char> {
    if picture.answer.is_some_and(|shape| shape.shows_in(cell)) {
        return Some(ANSWER);
    }
    let here = || {
        picture
            .shapes
            .iter()
            .filter(|(_, shape)| shape.shows_in(cell))
    };
    let point = here().find(|(_, shape)| matches!(shape, Shape::Point(_)));
    let (first, _) = point.or(here().next())?;
    let is_shared = point.is_none() && here().any(|(name, _)| name != first);
    Some(if is_shared { SHARED } else { letter(first) })
}

fn letter(name: &str) -> char {
    name.chars().next().unwrap_or('?')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prelude::rect;

    fn case(answer: Option<Rect>) -> Picture {
        let mut picture = Picture::default();
        picture
            .add("a", rect(0, 0, 2, 1))
            .add("b", rect(1, 0, 2, 1));
        picture.answer = answer.map(Shape::Rect);
        picture
    }

    #[test]
    fn an_overlap_shows_without_colour() {
        let expected = "    0   1   2   3\n  0 aaaa####bbbb.\n    aaaa####bbbb\n  1 .   .   .   .\n\n    (a a, b b, # both)\n";
        assert_eq!(draw(&Panels::new(case(None), Some(case(None)))), expected);
    }

    #[test]
    fn a_wild_answer_does_not_stretch_the_picture() {
        for wild in [f32::NAN, f32::INFINITY, 1e30] {
            let yours = case(Some(Rect::new(0.0, 0.0, wild, 1.0)));
            let text = draw(&Panels::new(case(Some(rect(1, 0, 1, 1))), Some(yours)));
            assert!(
                text.contains("  0 aaaa****bbbb.       0 aaaa####bbbb.\n"),
                "{text}"
            );
        }
    }
}
