//! The other outcome of the same input, laid faintly over a run.

use nearmiss::{Rect, Vec2};

use super::timeline::{Moment, Timeline};
use crate::page::Page;
use crate::palette::{NIGHT, PINK};
use crate::{Framebuffer, view::Status};

/// In frames.
const TRAIL_TIME: u32 = 150;
/// How solid the ghost is.
const ALPHA: u8 = 140;

pub(super) struct Ghost {
    timeline: Timeline,
    /// Where it has been, up to now.
    trail: Vec<Vec2>,
}

impl Ghost {
    pub fn new(timeline: Timeline) -> Self {
        let trail = Vec::new();
        Self { timeline, trail }
    }

    pub fn now(&self) -> &Moment {
        &self.timeline.now
    }

    /// Draws it as it is at the frame of `real`.
    pub fn draw(&mut self, real: &Moment, frame: &mut Framebuffer, page: &mut Page) {
        self.go_to(real.frame);
        let (Status { actors, camera, .. }, seen) = (self.now().status(), real.status());
        let (mut picture, mut words) = (frame.clone(), Page::new(page.area, 1.0, false));
        self.now().draw_for(&mut picture, &mut words, false);
        // Each mark has a dark edge, so that it shows against any sky.
        for (size, color) in [(4.5, NIGHT), (2.5, PINK)] {
            let size = Vec2::splat(size / page.zoom).round();
            for &point in &self.trail {
                frame.fill_rect(Rect::from_center(point - seen.camera, size), color);
            }
        }
        for actor in actors.into_iter().filter(|a| !seen.actors.contains(a)) {
            let (place, shift) = (actor.moved(-seen.camera), seen.camera - camera);
            for y in place.top() as i32..place.bottom() as i32 {
                for x in place.left() as i32..place.right() as i32 {
                    let color = picture.pixel(x + shift.x as i32, y + shift.y as i32);
                    frame.set_pixel(x, y, color.unwrap_or(NIGHT).with_alpha(ALPHA));
                }
            }
            // One that is out of sight is marked at the nearest edge.
            let middle = page.area.closest_point(place.center());
            let outline = Rect::from_center(middle, place.size() + 4.0 / page.zoom);
            page.frame(outline.grown(1.5 / page.zoom), PINK.with_alpha(0), NIGHT);
            page.frame(outline, PINK.with_alpha(0), PINK);
        }
    }

    fn go_to(&mut self, frame: u32) {
        let is_near = (self.now().frame..self.now().frame + TRAIL_TIME).contains(&frame);
        if !is_near || self.trail.is_empty() {
            self.timeline.jump_before(frame.saturating_sub(TRAIL_TIME));
            self.trail.clear();
        }
        while self.now().frame < frame {
            self.timeline.step();
            let Status { actors, trail, .. } = self.now().status();
            let middle = actors.first().map(|actor| actor.center());
            self.trail.extend(trail.or(middle));
            if self.trail.len() > TRAIL_TIME as usize {
                self.trail.remove(0);
            }
        }
    }
}
