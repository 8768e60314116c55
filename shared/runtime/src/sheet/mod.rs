//! What a view draws on: a frame, with squared paper, marks and labels.

mod labels;
mod marks;
mod words;

use std::ops::{Deref, DerefMut};

use nearmiss::{Rect, Vec2};

use crate::controls::Board;
use crate::diagram::AREA;
use crate::page::Page;
use crate::{Caption, Framebuffer};
use labels::Labels;
pub use words::Prompt;

/// A frame being drawn for one view. It has all the methods of a [`Framebuffer`] too.
///
/// In a window, the runtime draws the view's slider, switches and tabs on top when the view has
/// finished. A page makes its own.
pub struct Sheet<'a> {
    /// The controls.
    pub board: &'a Board,
    frame: &'a mut Framebuffer,
    page: Option<&'a mut Page>,
    labels: Labels,
    has_controls: bool,
}

impl<'a> Sheet<'a> {
    /// A sheet with no labels yet.
    pub fn new(frame: &'a mut Framebuffer, board: &'a Board) -> Self {
        Self {
            board,
            frame,
            page: None,
            labels: Labels::within(AREA, 1.0),
            has_controls: false,
        }
    }

    pub(crate) fn on_page(self, page: &'a mut Page) -> Self {
        Self {
            labels: Labels::within(page.area, page.label_scale()),
            page: Some(page),
            ..self
        }
    }

    /// Draws brackets round the shape that the keys move.
    pub fn brackets(&mut self) {
        if self.is_in_a_window() {
            self.board.draw_brackets(self.frame);
        }
    }

    /// Draws the controls now: under shapes that are still to come, or over an overlay.
    /// The tabs end up on top of the picture in any case.
    pub fn controls(&mut self) {
        if self.is_in_a_window() {
            self.board.draw_own(self.frame);
            self.board.draw_tabs(self.frame);
        }
        self.has_controls = true;
    }

    pub(crate) fn finish(mut self) {
        if !self.has_controls {
            self.controls();
        } else if self.is_in_a_window() {
            self.board.draw_tabs(self.frame);
        }
    }

    /// The first half leaves the window's controls out of a chapter's download.
    fn is_in_a_window(&self) -> bool {
        cfg!(not(target_family = "wasm")) && self.page.is_none()
    }

    /// Keeps later labels off `area`.
    pub fn avoid(&mut self, area: Rect) {
        self.labels.avoid(area);
    }

    /// Keeps later labels off the mark that [`Self::point`] draws.
    pub fn avoid_point(&mut self, point: Vec2) {
        self.avoid(Rect::from_center(point, Vec2::splat(14.0)));
    }

    /// Keeps later labels off a line.
    pub fn avoid_line(&mut self, from: Vec2, to: Vec2) {
        self.labels.avoid_line(from, to);
    }
}

impl Deref for Sheet<'_> {
    type Target = Framebuffer;

    fn deref(&self) -> &Framebuffer {
        self.frame
    }
}

impl DerefMut for Sheet<'_> {
    fn deref_mut(&mut self) -> &mut Framebuffer {
        self.frame
    }
}

/// A test's yes or no, for both the picture and the caption.
#[derive(Clone, Copy)]
pub struct Verdict {
    /// Such as "Inside".
    pub word: &'static str,
    /// Whether the test said yes.
    pub is_yes: bool,
    /// Whether it should not have said what it did.
    pub is_wrong: bool,
}

impl Verdict {
    /// An answer, with the words for `yes` and for `no`.
    pub fn new(is_yes: bool, yes: &'static str, no: &'static str) -> Self {
        Self {
            word: if is_yes { yes } else { no },
            is_yes,
            is_wrong: false,
        }
    }

    /// The same answer, marked as wrong if it is not the `right` one.
    pub fn against(self, right: bool) -> Self {
        let is_wrong = self.is_yes != right;
        Self { is_wrong, ..self }
    }

    /// A caption that starts with this verdict.
    pub fn caption(self) -> Caption {
        Caption::new(self.word).compare(self.is_wrong, false)
    }
}
