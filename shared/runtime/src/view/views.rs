//! A chapter's views as they run. This is the one place that asks which view is open, and which
//! pitfall is on.

use nearmiss::{Rect, Vec2};

use super::Status;
use super::any_view::AnyView;
use super::contents::Contents;
use super::entry::Wrong;
use crate::controls::{Board, Control, Handle};
use crate::name::Name;
use crate::page::Page;
use crate::sheet::Sheet;
use crate::{Caption, Error, Framebuffer, Input, Json, Pitfall, Setting, Setup};

/// What a chapter's scene holds.
#[derive(Clone)]
pub struct Views<Rules: 'static> {
    contents: &'static Contents<Rules>,
    views: Vec<Box<dyn AnyView<Rules>>>,
    board: Board,
    /// The rules before any pitfall: ours, or a learner's.
    rules: Rules,
    pitfall: Option<Pitfall>,
}

impl<Rules: Copy> Views<Rules> {
    /// For `cargo course play`: `swap` puts a learner's function in the place of one of ours.
    pub fn hand_in(&mut self, swap: impl FnOnce(&mut Rules)) {
        swap(&mut self.rules);
        self.give_rules();
    }

    /// Opens a tab or, where there are none, a place in the one view.
    pub fn open(&mut self, name: Name) {
        match self.board.open_tab() {
            Some(_) => self.board.open(name),
            None => self.views[0].open(name),
        }
        self.give_rules();
    }

    pub fn new(
        contents: &'static Contents<Rules>,
        tabs: &'static Option<Control>,
        setup: &Setup,
    ) -> Result<Self, Error> {
        let (mut board, mut views) = (Board::default(), Vec::new());
        if let Some(tabs) = tabs {
            board.add(tabs, setup)?;
        }
        for entry in contents.views {
            for control in entry.controls {
                board.add(control, setup)?;
            }
            board.show(entry.controls);
            views.push((entry.start)(setup, &mut board, contents.rules)?);
            let has_file = (entry.settings.iter()).any(|&own| own.is_file && setup.has(own));
            if has_file && tabs.is_some_and(|tabs| !setup.has(tabs.setting)) {
                board.open(entry.name);
            }
        }
        let mut views = Self {
            contents,
            views,
            board,
            rules: contents.rules,
            pitfall: None,
        };
        views.show();
        Ok(views)
    }

    pub fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        if pitfall != self.pitfall {
            self.pitfall = pitfall;
            self.give_rules();
        }
    }

    pub fn update(&mut self, input: &Input) {
        self.board.press(input, self.contents.size.0 as f32);
        self.show();
        let open = self.index();
        self.views[open].update(input, &mut self.board);
    }

    pub fn draw(&self, frame: &mut Framebuffer) {
        let mut sheet = Sheet::new(frame, &self.board);
        self.view().draw(&mut sheet);
        sheet.finish();
    }

    pub fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        (self.view()).draw_hitboxes(&mut Sheet::new(frame, &self.board));
    }

    pub fn caption(&self) -> Caption {
        self.view().caption(&self.board)
    }

    pub fn is_still(&self) -> bool {
        self.view().is_still(&self.board)
    }

    pub fn grabs(&self, point: Vec2) -> bool {
        self.view().grabs(point, &self.board)
    }

    /// Every view gets the pitfall, offered or not, since the reader may go to another tab.
    fn give_rules(&mut self) {
        let mut rules = self.rules;
        let mut all = self.contents.views.iter().flat_map(|entry| entry.pitfalls);
        if let Some(wrong) = all.find(|wrong| Some(wrong.pitfall()) == self.pitfall) {
            (wrong.swap)(&mut rules);
        }
        for (view, entry) in self.views.iter_mut().zip(self.contents.views) {
            self.board.show(entry.controls);
            view.set_rules(rules, &self.board);
        }
        self.show();
    }

    fn show(&mut self) {
        self.board.show(self.contents.views[self.index()].controls);
    }

    /// Which view is open. Where there is only one, any tabs are its own.
    fn index(&self) -> usize {
        let tab = self.board.open_tab();
        tab.filter(|_| self.views.len() > 1).unwrap_or(0)
    }

    fn view(&self) -> &dyn AnyView<Rules> {
        &*self.views[self.index()]
    }
}

/// What a shell asks of a chapter's views, whatever its rules are.
pub trait AnyViews {
    /// Of the open view.
    fn name(&self) -> Name;
    fn board(&self) -> &Board;
    fn offered_pitfalls(&self) -> Vec<Pitfall>;
    fn set(&mut self, setup: &Setup) -> Result<(), Error>;
    fn pointed_at(&self, pointer: Vec2) -> Option<(Setting, String)>;
    fn status(&self) -> Status;
    fn handles(&self) -> Vec<Handle>;
    fn near_misses(&self, point: Vec2) -> Vec<Setting>;
    /// The part of the picture that the window's controls leave.
    fn free_area(&self) -> Rect;
    fn draw_for(&self, frame: &mut Framebuffer, page: &mut Page, overlay: bool);
}

impl<Rules: Copy> AnyViews for Views<Rules> {
    fn name(&self) -> Name {
        self.contents.views[self.index()].name
    }

    fn board(&self) -> &Board {
        &self.board
    }

    fn offered_pitfalls(&self) -> Vec<Pitfall> {
        let offered = self.view().pitfalls(&self.board);
        offered.iter().map(Wrong::pitfall).collect()
    }

    fn set(&mut self, setup: &Setup) -> Result<(), Error> {
        self.board.set(setup)?;
        self.show();
        let open = self.index();
        self.views[open].set(setup, &self.board)
    }

    fn pointed_at(&self, pointer: Vec2) -> Option<(Setting, String)> {
        self.view().pointed_at(pointer)
    }

    fn status(&self) -> Status {
        self.view().status()
    }

    fn handles(&self) -> Vec<Handle> {
        self.view().handles(&self.board)
    }

    fn near_misses(&self, point: Vec2) -> Vec<Setting> {
        self.view().near_misses(point, &self.board)
    }

    fn free_area(&self) -> Rect {
        let (width, height) = self.contents.size;
        let is_on_paper = self.is_still() && self.views.len() > 1;
        (self.board).free_area(Vec2::new(width as f32, height as f32), is_on_paper)
    }

    fn draw_for(&self, frame: &mut Framebuffer, page: &mut Page, overlay: bool) {
        let ring = page.ring_size();
        let mut sheet = Sheet::new(frame, &self.board).on_page(page);
        for handle in self.handles() {
            sheet.avoid(Rect::from_center(handle.bounds.center(), ring));
        }
        self.view().draw(&mut sheet);
        if overlay {
            self.view().draw_hitboxes(&mut sheet);
        }
    }
}

#[cfg(not(target_family = "wasm"))]
impl<Rules: Copy> Views<Rules> {
    /// The open view's name, if there are several, and then its fields.
    pub fn state(&self) -> Json {
        let mut state = serde_json::Map::new();
        if self.views.len() > 1 {
            state.insert("view".to_owned(), self.name().id.into());
        }
        if let Json::Object(fields) = self.view().state(&self.board) {
            state.extend(fields);
        }
        state.into()
    }

    pub fn answer(&self, question: &str) -> Result<String, String> {
        self.view().answer(question)
    }
}

/// A page has no trace, and asks no questions.
#[cfg(target_family = "wasm")]
impl<Rules: Copy> Views<Rules> {
    pub fn state(&self) -> Json {
        Json::Null
    }

    pub fn answer(&self, _: &str) -> Result<String, String> {
        Err("a page answers no questions".to_owned())
    }
}
