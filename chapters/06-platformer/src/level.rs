//! A stage as it is typed: one character a tile.

use crate::grid::Cell;

/// The most tiles that a stage can have across, or down.
const MAX_TILES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Empty,
    Solid,
    Hidden,
    Start,
    Goal,
    /// Where an enemy starts.
    Enemy,
}

pub struct Level {
    /// A row can be shorter than the longest.
    rows: Vec<Vec<Tile>>,
    pub columns: i32,
    pub start: Cell,
    pub enemies: usize,
}

impl Level {
    /// Reads a level, or says where and why it cannot.
    pub fn parse(text: &str) -> Result<Self, String> {
        let lines = lines_that_count(text)?;
        let mut rows = Vec::new();
        let (mut start, mut enemies) = (None, 0);
        for &(number, line) in &lines {
            let mut row = Vec::new();
            for letter in line.chars() {
                let place = || format!("line {number}, column {}", row.len() + 1);
                let tile =
                    tile(letter).ok_or_else(|| format!("{}: {}", place(), unknown(letter)))?;
                match (tile, &start) {
                    (Tile::Start, Some((_, first))) => {
                        return Err(format!(
                            "{}: a second start; the first `P` is at {first}",
                            place()
                        ));
                    }
                    (Tile::Start, None) => {
                        start = Some(((row.len() as i32, rows.len() as i32), place()))
                    }
                    (Tile::Enemy, _) => enemies += 1,
                    _ => {}
                }
                row.push(tile);
            }
            rows.push(row);
        }
        let Some((start, _)) = start else {
            let (number, line) = lines.last().unwrap_or(&(1, ""));
            let column = line.chars().count() + 1;
            return Err(format!(
                "line {number}, column {column}: the stage ends with no start; add a `P`"
            ));
        };
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0) as i32;
        Ok(Self {
            rows,
            columns,
            start,
            enemies,
        })
    }

    pub fn rows(&self) -> i32 {
        self.rows.len() as i32
    }

    /// Everything outside the text is empty.
    pub fn tile(&self, (column, row): Cell) -> Tile {
        let row = usize::try_from(row).ok().and_then(|row| self.rows.get(row));
        let tile = row.and_then(|row| row.get(usize::try_from(column).ok()?));
        tile.copied().unwrap_or(Tile::Empty)
    }
}

fn tile(letter: char) -> Option<Tile> {
    match letter {
        '.' | ' ' | '\u{a0}' => Some(Tile::Empty),
        '#' => Some(Tile::Solid),
        '?' => Some(Tile::Hidden),
        'P' | 'p' => Some(Tile::Start),
        'G' | 'g' => Some(Tile::Goal),
        'E' | 'e' => Some(Tile::Enemy),
        _ => None,
    }
}

fn unknown(letter: char) -> String {
    let name = match letter {
        '\t' => "a tab".to_owned(),
        '!'..='~' => format!("`{letter}`"),
        _ => format!("the character U+{:04X}", u32::from(letter)),
    };
    format!("{name} is not a tile; choose from # . P G E ? and space")
}

/// The rows of the stage with their line numbers. Empty lines before it, and blank space after it
/// and at the ends of its lines, are an editor's doing and are left out.
fn lines_that_count(text: &str) -> Result<Vec<(usize, &str)>, String> {
    let numbered = (1..).zip(text.trim_end().lines());
    let mut lines = Vec::new();
    for (number, line) in numbered.skip_while(|(_, line)| line.is_empty()) {
        let line = line.trim_end();
        if lines.len() == MAX_TILES {
            return Err(format!(
                "line {number}, column 1: a stage can be at most {MAX_TILES} tiles high"
            ));
        }
        if line.len() > MAX_TILES && line.chars().nth(MAX_TILES).is_some() {
            let column = MAX_TILES + 1;
            return Err(format!(
                "line {number}, column {column}: a stage can be at most {MAX_TILES} tiles wide"
            ));
        }
        lines.push((number, line));
    }
    Ok(lines)
}
