//! What a view draws on: a frame, with squared paper, marks and labels.

mod labels;
mod marks;

use std::ops::{Deref, DerefMut};

use nearmiss::{Rect, Vec2};

use crate::controls::Board;
use crate::palette::{BLACK, GREY, NIGHT, RED, WHITE, YELLOW};
use crate::{Caption, Color, Framebuffer};
use labels::Labels;

/// A frame being drawn for one view. It has all the methods of a [`Framebuffer`] too.
///
/// The runtime draws the view's slider, switches and tabs on top when the view has finished.
pub struct Sheet<'a> {
    /// The controls.
    pub board: &'a Board,
    frame: &'a mut Framebuffer,
    labels: Labels,
    has_controls: bool,
}

impl<'a> Sheet<'a> {
    /// A sheet with no labels yet.
    pub fn new(frame: &'a mut Framebuffer, board: &'a Board) -> Self {
        Self {
            board,
            frame,
            labels: Labels::default(),
            has_controls: false,
        }
    }

    /// Draws brackets round the shape that the keys move.
    pub fn brackets(&mut self) {
        self.board.draw_brackets(self.frame);
    }

    /// Draws the controls now: under shapes that are still to come, or over an overlay.
    /// The tabs end up on top of the picture in any case.
    pub fn controls(&mut self) {
        self.board.draw_own(self.frame);
        self.board.draw_tabs(self.frame);
        self.has_controls = true;
    }

    pub(crate) fn finish(self) {
        if !self.has_controls {
            self.board.draw_own(self.frame);
        }
        self.board.draw_tabs(self.frame);
    }

    /// Writes `text` with its middle as near to `wanted` as there is room.
    pub fn label(&mut self, text: impl ToString, wanted: Vec2, color: Color) {
        (self.labels).add(self.frame, &text.to_string(), wanted, color);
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

    /// Shows a test's answer in the top right corner, and a warning if it is wrong.
    pub fn verdict(&mut self, verdict: Verdict) {
        let colors = if verdict.is_yes {
            [YELLOW, YELLOW, BLACK]
        } else {
            [NIGHT, GREY, WHITE]
        };
        (self.labels).badge(self.frame, &verdict.word.to_ascii_uppercase(), colors);
        if verdict.is_wrong {
            self.labels.badge(self.frame, "WRONG", [RED, RED, BLACK]);
        }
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
