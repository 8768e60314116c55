use nearmiss::{Rect, Vec2, rects_overlap};

use crate::diagram::AREA;
use crate::{Color, Font, Framebuffer, TextStyle};

/// Labels stay clear of the rulers, which take this much of the left and of the top.
const RULERS: Vec2 = Vec2::new(3.0, 14.0);

/// What is behind a label. Nothing else has quite this colour, so the overlay can tell.
pub(super) const LABEL: Color = Color::hex(0x182136);

/// Writes labels so that none covers another or runs off the diagram, wherever the shapes are.
#[derive(Debug, Default)]
pub(super) struct Labels {
    taken: Vec<Rect>,
}

impl Labels {
    /// Keeps later labels off `area`.
    pub fn avoid(&mut self, area: Rect) {
        self.taken.push(area);
    }

    /// Keeps later labels off a line.
    pub fn avoid_line(&mut self, from: Vec2, to: Vec2) {
        // A few small boxes hug a sloping line better than one large one.
        let pieces = ((to - from).abs().min_element() / 20.0)
            .ceil()
            .clamp(1.0, 4.0);
        let step = (to - from) / pieces;
        for piece in 0..pieces as u32 {
            self.avoid(Rect::from_center(
                from + step * (piece as f32 + 0.5),
                step.abs() + 4.0,
            ));
        }
    }

    /// Writes `text` with its middle as near to `wanted` as there is room.
    pub fn add(&mut self, frame: &mut Framebuffer, text: &str, wanted: Vec2, color: Color) {
        let style = TextStyle::new(Font::Small, color);
        let place = self.claim(wanted, style.measure(text) + Vec2::new(2.0, 0.0));
        frame.fill_rect(place, LABEL);
        frame.text(text, place.top_left() + Vec2::X, style);
    }

    /// Writes `text` in a box, as near to the top right corner as there is room.
    pub fn badge(&mut self, frame: &mut Framebuffer, text: &str, [fill, edge, ink]: [Color; 3]) {
        let style = TextStyle::new(Font::Bold, ink).centered();
        let size = style.measure(text) + Vec2::new(12.0, 5.0);
        let room = self.claim(Vec2::new(AREA.right(), 0.0), size + 4.0);
        let badge = Rect::from_center(room.center(), size);
        frame.fill_rect(badge, fill);
        frame.stroke_rect(badge, edge);
        frame.text(text, badge.center(), style);
    }

    /// Finds the nearest free place, and takes it.
    fn claim(&mut self, wanted: Vec2, size: Vec2) -> Rect {
        let inside = |corner: Vec2| corner.min(AREA.size() - size - 2.0).max(RULERS);
        let ideal = inside((wanted - size / 2.0).floor());
        let at = |corner: Vec2| Rect::from_top_left(corner, size);
        let is_free = |corner: &Vec2| !self.taken.iter().any(|&t| rects_overlap(t, at(*corner)));

        // If the ideal place is taken, the nearest free one is flush with something on one axis.
        let (mut xs, mut ys) = (vec![ideal.x], vec![ideal.y]);
        for taken in &self.taken {
            xs.extend([taken.left().floor() - size.x, taken.right().ceil()]);
            ys.extend([taken.top().floor() - size.y, taken.bottom().ceil()]);
        }
        let distance = |corner: &Vec2| corner.distance_squared(ideal) as u32;
        let corners = xs
            .iter()
            .flat_map(|&x| ys.iter().map(move |&y| Vec2::new(x, y)));
        let best = corners.map(inside).filter(is_free).min_by_key(distance);
        let place = at(best.unwrap_or(ideal));
        self.taken.push(place);
        place
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_that_want_one_place_end_up_apart_and_inside() {
        for wanted in [Vec2::ZERO, Vec2::new(160.0, 99.5), Vec2::splat(900.0)] {
            let mut labels = Labels::default();
            let size = Vec2::new(50.0, 10.0);
            let places: Vec<Rect> = (0..12).map(|_| labels.claim(wanted, size)).collect();
            for (index, &place) in places.iter().enumerate() {
                assert!(place.corners().iter().all(|&c| AREA.closest_point(c) == c));
                assert!(!places[..index].iter().any(|&p| rects_overlap(p, place)));
            }
        }
    }
}
