use nearmiss::{Rect, Vec2, point_in_rect};

use crate::diagram::{AREA, SIZE};
use crate::name::Name;
use crate::palette::{GREY, NIGHT, PAPER, SKY, WHITE};
use crate::{Font, Framebuffer, Input, Key, TextStyle};

/// A row of up to nine tabs, along the bottom of a diagram.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tabs {
    pub names: &'static [Name],
    pub open: usize,
    /// How many of the names have a tab. The rest are opened only by their flag.
    pub in_row: usize,
}

impl Tabs {
    pub const fn new(names: &'static [Name], open: usize) -> Self {
        Self {
            names,
            open,
            in_row: names.len(),
        }
    }

    /// Opens the tab whose digit was pressed or that was clicked, and then the `next` if asked.
    pub fn update(&mut self, input: &Input, next: bool) {
        for (index, (digit, tab)) in self.places().enumerate() {
            let is_clicked = input.click().is_some_and(|at| point_in_rect(at, tab));
            if is_clicked || input.pressed(Key::Char(digit)) {
                self.open = index;
            }
        }
        self.open = (self.open + usize::from(next)) % self.names.len();
    }

    pub fn draw(self, frame: &mut Framebuffer) {
        for (index, (digit, tab)) in self.places().enumerate() {
            let is_open = index == self.open;
            frame.fill_rect(tab, if is_open { PAPER } else { NIGHT });
            if is_open {
                let underline = Rect::new(tab.left(), tab.bottom(), tab.width(), -2.0);
                frame.fill_rect(underline, SKY);
            }
            let style = TextStyle::new(Font::Small, if is_open { WHITE } else { GREY });
            let text = format!("{digit} {}", self.names[index].label);
            frame.text(&text, tab.center() - Vec2::Y, style.centered());
        }
    }

    /// A tab's width goes by its id and not its label, so that a replay's click always finds it.
    fn places(self) -> impl Iterator<Item = (char, Rect)> {
        let weight = |name: &Name| name.id.len() as f32 + 4.0;
        let names = &self.names[..self.in_row];
        let total: f32 = names.iter().map(weight).sum();
        let (mut left, height) = (0.0, SIZE.1 as f32 - AREA.bottom());
        ('1'..='9').zip(names).map(move |(digit, name)| {
            let width = AREA.width() * weight(name) / total;
            let tab = Rect::new(left, AREA.bottom(), width, height);
            left = tab.right();
            (digit, tab)
        })
    }
}
