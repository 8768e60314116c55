//! A failing case, drawn in plain characters.

use nearmiss::{Rect, Vec2};

use crate::part::Part;
pub use crate::picture::Panels;
use crate::picture::Picture;

const SHARED: char = '#';
const ANSWER: char = '*';
/// The most room that a picture can take, in characters.
const ROOM: Vec2 = Vec2::new(68.0, 22.0);
const MARGIN: usize = 4;

/// What a character stands for, so that it can be coloured.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    /// A part of the case, counted from zero.
    Part(usize),
    Shared,
    Answer,
    Paper,
}

pub fn draw(panels: &Panels) -> String {
    draw_with(panels, |_, symbol| symbol.to_string())
}

pub fn draw_with(panels: &Panels, paint: fn(Ink, char) -> String) -> String {
    // A character is about twice as high as it is wide.
    let cell = |rows_a_unit: f32| Vec2::new(0.5, 1.0) / rows_a_unit;
    let fits = |cell: &Vec2| (panels.view.size() / *cell).cmple(ROOM).all();
    let mut cells = (0..16).map(|halvings| cell(2.0 / (1 << halvings) as f32));
    let Some(cell) = cells.find(fits) else {
        return String::new();
    };
    let mut pen = Pen {
        view: panels.view,
        cell,
        names: panels.names(),
        paint,
        used: Vec::new(),
    };
    let drawn: Vec<Vec<String>> = panels
        .panels
        .iter()
        .map(|(title, picture)| pen.panel(title, picture))
        .collect();
    let mut lines = match &drawn[..] {
        [left, right] if 2 * pen.width() + 2 <= 76 => left
            .iter()
            .zip(right)
            .map(|(l, r)| format!("{l}  {r}"))
            .collect(),
        _ => drawn.concat(),
    };
    lines.pop_if(|line| line.trim().is_empty());
    lines.extend(pen.key());
    lines
        .iter()
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect()
}

struct Pen {
    view: Rect,
    /// How much of the view one character covers.
    cell: Vec2,
    names: Vec<&'static str>,
    paint: fn(Ink, char) -> String,
    used: Vec<Ink>,
}

impl Pen {
    fn columns(&self) -> usize {
        (self.view.width() / self.cell.x).ceil() as usize
    }

    /// Of every line of a panel.
    fn width(&self) -> usize {
        MARGIN + self.columns().next_multiple_of(4).max(8)
    }

    fn panel(&mut self, title: &str, picture: &Picture) -> Vec<String> {
        let (view, cell, room) = (self.view, self.cell, self.width() - MARGIN);
        let corner = |column: usize, row: usize| {
            view.top_left() + cell * Vec2::new(column as f32, row as f32)
        };
        let ruler: String = (0..self.columns())
            .step_by(4)
            .map(|column| format!("{:<4}", corner(column, 0).x))
            .collect();
        let headings = [title, &ruler].into_iter().filter(|text| !text.is_empty());
        let mut lines: Vec<String> = headings
            .map(|text| format!("{:MARGIN$}{text:room$}", ""))
            .collect();
        for row in 0..(view.height() / cell.y).ceil() as usize {
            let y = corner(0, row).y;
            let mut line = if y.fract() == 0.0 {
                format!("{y:>3} ")
            } else {
                " ".repeat(MARGIN)
            };
            for at in (0..self.columns()).map(|column| corner(column, row)) {
                let dot = (at.fract() == Vec2::ZERO).then_some(Ink::Paper);
                let ink = self
                    .ink(picture, Rect::new(at.x, at.y, cell.x, cell.y))
                    .or(dot);
                line += &ink.map_or(" ".to_owned(), |ink| self.symbol(ink));
                self.used.extend(ink);
            }
            lines.push(line + &" ".repeat(room - self.columns()));
        }
        lines
    }

    fn ink(&self, picture: &Picture, cell: Rect) -> Option<Ink> {
        let here = || {
            picture
                .shapes
                .iter()
                .filter(|(_, shape)| shape.shows_in(cell))
        };
        // Points go over lines, and lines over areas. Of equals, the answer goes on top.
        let layer =
            |shape: &Part| u8::from(shape.is_thin()) + u8::from(matches!(shape, Part::Point(_)));
        let top = here().map(|(_, shape)| layer(shape)).max().unwrap_or(0);
        if picture
            .answer
            .as_ref()
            .is_some_and(|answer| answer.shows_in(cell) && layer(answer) >= top)
        {
            return Some(Ink::Answer);
        }
        let mut on_top = here().filter(|(_, shape)| layer(shape) == top);
        let (first, _) = on_top.next()?;
        if top < 2 && on_top.any(|(name, _)| name != first) {
            return Some(Ink::Shared);
        }
        self.names
            .iter()
            .position(|name| name == first)
            .map(Ink::Part)
    }

    fn symbol(&self, ink: Ink) -> String {
        let symbol = match ink {
            Ink::Part(index) => self.names[index].chars().next().unwrap_or('?'),
            Ink::Shared => SHARED,
            Ink::Answer => ANSWER,
            Ink::Paper => '.',
        };
        (self.paint)(ink, symbol)
    }

    /// What the symbols mean. A name of one letter speaks for itself.
    fn key(&self) -> Option<String> {
        let parts = self
            .names
            .iter()
            .enumerate()
            .map(|(index, &name)| (Ink::Part(index), name));
        let others = [(Ink::Shared, "both"), (Ink::Answer, "the answer")];
        let inks = parts.filter(|(_, name)| name.len() > 1).chain(
            others
                .into_iter()
                .filter(|(ink, _)| self.used.contains(ink)),
        );
        let key: Vec<String> = inks
            .map(|(ink, meaning)| format!("{} is {meaning}", self.symbol(ink)))
            .collect();
        (!key.is_empty()).then(|| format!("{:MARGIN$}({})", "", key.join(", ")))
    }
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
        picture.answer = answer.map(Part::Rect);
        picture
    }

    #[test]
    fn an_overlap_shows_without_colour() {
        let expected = "    0   1   2   3\n  0 aaaa####bbbb.\n    aaaa####bbbb\n  1 .   .   .   .\n    (# is both)\n";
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
