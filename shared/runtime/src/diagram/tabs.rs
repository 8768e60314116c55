use nearmiss::{Rect, Vec2, point_in_rect};

use super::{AREA, SIZE};
use crate::palette::{GREY, NIGHT, PAPER, SKY, WHITE};
use crate::{Error, Font, Framebuffer, Input, Key, Setting, Setup, TextStyle};

/// The row of tabs that switches a diagram between its views. `View` is the chapter's own enum.
#[derive(Clone, Debug)]
pub struct Tabs<View: 'static> {
    views: &'static [(View, &'static str)],
    current: View,
}

impl<View: Copy + PartialEq> Tabs<View> {
    /// Tabs for the named `views`, open at the one that `setting` names, or else at `usual`.
    pub fn new(
        setup: &Setup,
        setting: Setting,
        views: &'static [(View, &'static str)],
        usual: View,
    ) -> Result<Self, Error> {
        let current = setup.choice(setting, views)?.unwrap_or(usual);
        Ok(Self { views, current })
    }

    /// The view that is open.
    pub fn view(&self) -> View {
        self.current
    }

    /// The name of the view that is open.
    pub fn name(&self) -> &'static str {
        let open = self.views.iter().find(|(view, _)| *view == self.current);
        open.map_or("", |(_, name)| name)
    }

    /// Opens `view`.
    pub fn open(&mut self, view: View) {
        self.current = view;
    }

    /// Opens the view whose digit was pressed or whose tab was clicked.
    pub fn update(&mut self, input: &Input) {
        for (digit, tab, (view, _)) in self.tabs() {
            let clicked = input.click().is_some_and(|at| point_in_rect(at, tab));
            if clicked || input.pressed(Key::Char(digit)) {
                self.current = view;
            }
        }
    }

    /// Draws the tabs along the bottom of the frame.
    pub fn draw(&self, frame: &mut Framebuffer) {
        for (digit, tab, (view, name)) in self.tabs() {
            let is_open = view == self.current;
            frame.fill_rect(tab, if is_open { PAPER } else { NIGHT });
            if is_open {
                let underline = Rect::new(tab.left(), tab.bottom(), tab.width(), -2.0);
                frame.fill_rect(underline, SKY);
            }
            let style = TextStyle::new(Font::Small, if is_open { WHITE } else { GREY });
            let middle = tab.center() - Vec2::Y;
            frame.text(&format!("{digit} {name}"), middle, style.centered());
        }
    }

    fn tabs(&self) -> impl Iterator<Item = (char, Rect, (View, &'static str))> + use<View> {
        // Each tab's share of the width goes by the length of its text.
        let weight = |name: &str| name.len() as f32 + 4.0;
        let total: f32 = self.views.iter().map(|(_, name)| weight(name)).sum();
        let (mut left, height) = (0.0, SIZE.1 as f32 - AREA.bottom());
        ('1'..='9').zip(self.views).map(move |(digit, &view)| {
            let width = AREA.width() * weight(view.1) / total;
            let tab = Rect::new(left, AREA.bottom(), width, height);
            left = tab.right();
            (digit, tab, view)
        })
    }
}
