//! A chapter as a figure on a page of the book. The book's builder makes its still picture with
//! this, and the browser runs it.

mod description;

use nearmiss::{Rect, Vec2, point_in_rect};

use super::{Event, Player, Replay};
use crate::controls::Handle;
use crate::page::Page;
use crate::view::AnyViews;
use crate::{Error, Framebuffer};

/// A handle's middle stays this far inside the picture.
const MARGIN: f32 = 4.0;

/// How a page shows a figure.
#[derive(Clone, Copy)]
pub struct Framing {
    /// The part of the picture that matters, if that is not all of it.
    pub crop: Option<Rect>,
    /// How many of the screen's pixels the picture is wide.
    pub width: f32,
    /// Whether the reader has fingers, and no keys.
    pub is_touch: bool,
}

pub struct Figure<'a> {
    pub player: &'a mut Player,
    pub framing: Framing,
}

impl Figure<'_> {
    /// The part of the picture that is shown. The window's own controls are never in it.
    pub fn area(&self) -> Rect {
        let (width, height) = self.player.chapter().size;
        let whole = Rect::new(0.0, 0.0, width as f32, height as f32);
        let free = self.views().map_or(whole, |views| views.free_area());
        self.framing.crop.unwrap_or(free)
    }

    /// Draws the whole picture on `frame`, and gives all else that the page needs, as text.
    pub fn draw(&mut self, frame: &mut Framebuffer) -> String {
        let (
            area,
            Framing {
                width, is_touch, ..
            },
        ) = (self.area(), self.framing);
        let mut page = Page::new(area, width / area.width(), is_touch);
        let Player {
            timeline,
            ghost,
            overlay,
            ..
        } = self.player;
        timeline.now.draw_for(frame, &mut page, *overlay);
        if let Some(ghost) = ghost {
            ghost.draw(&timeline.now, frame, &mut page);
        }
        self.describe(&page)
    }

    /// Which handle's shape is at `point`.
    pub fn shape_at(&self, point: Vec2) -> Option<usize> {
        let missed = self.views()?.near_misses(point);
        let holds = |h: &Handle| point_in_rect(point, h.bounds) && !missed.contains(&h.setting);
        self.handles().iter().position(holds)
    }

    /// Whether a game would have a finger at `point` start a drag.
    pub fn grabs(&self, point: Vec2) -> bool {
        self.player.timeline.now.scene.grabs(point)
    }

    /// Takes a handle's middle as near to `point` as it can go.
    pub fn drag(&mut self, index: usize, point: Vec2) {
        if let Some(handle) = self.handles().get(index) {
            let Vec2 { x, y } = handle.value_at(point, self.area().grown(-MARGIN));
            let _ = self.set(Event::set(handle.setting, &format!("{x},{y}"), ""));
        }
    }

    /// Moves a handle by so many of its steps.
    pub fn nudge(&mut self, index: usize, steps: Vec2) {
        if let Some(handle) = self.handles().get(index) {
            self.drag(index, handle.bounds.center() + handle.step * steps);
        }
    }

    /// Makes a change. A still picture takes an update for it, so that a recording has it.
    pub fn set(&mut self, event: Event) -> Result<(), Error> {
        self.player.ghost = None;
        self.player.change(event)?;
        if self.player.timeline.now.scene.is_still() && !self.player.is_replaying() {
            self.player.step();
        }
        Ok(())
    }

    /// Sets time going, with a new game if the last is over.
    pub fn play(&mut self) {
        if let Some(key) = self.player.awaited_key() {
            self.player.work(key, true);
            self.player.work(key, false);
        }
        self.player.set_paused(false);
    }

    /// The whole run, wherever it has been rewound to.
    pub fn recording(&self) -> Replay {
        self.player.recording_to(*self.player.reach().end())
    }

    /// The settings and the seed that it started with, and no input.
    pub fn beginning(&self) -> Replay {
        let mut replay = self.player.recording_to(0);
        replay.frames = None;
        replay
    }

    fn handles(&self) -> Vec<Handle> {
        self.views().map_or_else(Vec::new, |views| views.handles())
    }

    fn views(&self) -> Option<&dyn AnyViews> {
        self.player.timeline.now.scene.views()
    }
}
