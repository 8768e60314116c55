use nearmiss::{Rect, Vec2, rects_overlap};

/// Labels stay clear of the rulers, which take this much of the left and of the top.
const RULERS: Vec2 = Vec2::new(3.0, 14.0);
/// Two labels side by side are this far apart, so that 2 and 3 are not read as 23.
const GAP: f32 = 4.0;

/// Finds places for labels, so that none covers another or runs off the diagram, wherever the
/// shapes are.
#[derive(Debug)]
pub(super) struct Labels {
    area: Rect,
    /// Each place to keep off, and whether there is text in it.
    taken: Vec<(Rect, bool)>,
}

impl Labels {
    /// `scale` is how large the rulers' numbers are.
    pub fn within(area: Rect, scale: f32) -> Self {
        let corner = area.top_left() + (RULERS * scale).round();
        let (area, taken) = (Rect::from_corners(corner, area.bottom_right()), Vec::new());
        Self { area, taken }
    }

    /// Keeps later labels off `area`, as long as there is room elsewhere.
    pub fn avoid(&mut self, area: Rect) {
        self.taken.push((area, false));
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

    /// Keeps later labels away from the text in `place`.
    pub fn take(&mut self, place: Rect) {
        let size = place.size() + Vec2::X * 2.0 * GAP;
        (self.taken).push((Rect::from_center(place.center(), size), true));
    }

    /// Whether `place` has no text in it or beside it.
    pub fn is_free(&self, place: Rect) -> bool {
        !(self.taken.iter()).any(|&(taken, is_text)| is_text && rects_overlap(taken, place))
    }

    /// Takes the free place whose middle is nearest to `wanted`.
    pub fn claim(&mut self, wanted: Vec2, size: Vec2) -> Rect {
        let place = self.find(wanted, size);
        self.take(place);
        place
    }

    /// Takes a place near the top right corner that hides none of these `points`.
    pub fn claim_corner(&mut self, size: Vec2, points: impl Iterator<Item = Vec2>) -> Rect {
        let count = self.taken.len();
        points.for_each(|point| self.avoid(Rect::from_center(point, Vec2::splat(10.0))));
        let place = self.find(Vec2::new(self.area.right(), self.area.top()), size);
        self.taken.truncate(count);
        self.taken.push((place, true));
        place
    }

    fn find(&self, wanted: Vec2, size: Vec2) -> Rect {
        let (least, most) = (self.area.top_left(), self.area.bottom_right());
        let inside = |corner: Vec2| corner.min(most - size - 2.0).max(least);
        let ideal = inside((wanted - size / 2.0).floor());
        let at = |corner: Vec2| Rect::from_top_left(corner, size);

        // If the ideal place is taken, the nearest free one is flush with something on one axis.
        let (mut xs, mut ys) = (vec![ideal.x], vec![ideal.y]);
        for (taken, _) in &self.taken {
            xs.extend([(taken.left() - size.x).floor(), taken.right().ceil()]);
            ys.extend([(taken.top() - size.y).floor(), taken.bottom().ceil()]);
        }
        // Covering a shape is worse than any distance, and covering text is worse still.
        let mut best = (f32::INFINITY, ideal);
        for &x in &xs {
            for &y in &ys {
                let corner = inside(Vec2::new(x, y));
                let mut cost = corner.distance_squared(ideal).floor();
                for &(taken, is_text) in &self.taken {
                    if cost >= best.0 {
                        break;
                    } else if rects_overlap(taken, at(corner)) {
                        cost += if is_text { 1e9 } else { 1e6 };
                    }
                }
                if cost < best.0 {
                    best = (cost, corner);
                }
            }
        }
        at(best.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AREA: Rect = Rect::new(40.0, 20.0, 200.0, 120.0);

    #[test]
    fn labels_that_want_one_place_end_up_inside_and_with_gaps_between() {
        for wanted in [Vec2::ZERO, Vec2::new(160.0, 99.5), Vec2::splat(900.0)] {
            let mut labels = Labels::within(AREA, 1.0);
            let size = Vec2::new(20.5, 10.0);
            let places: Vec<Rect> = (0..12).map(|_| labels.claim(wanted, size)).collect();
            for (index, &place) in places.iter().enumerate() {
                assert!(place.corners().iter().all(|&c| AREA.closest_point(c) == c));
                let wider = Rect::from_center(place.center(), size + Vec2::X * 7.0);
                assert!(!places[..index].iter().any(|&p| rects_overlap(p, wider)));
            }
        }
    }

    #[test]
    fn with_no_room_a_label_covers_a_shape_and_not_another_label() {
        let mut labels = Labels::within(AREA, 1.0);
        labels.avoid(AREA);
        let [a, b] = [0, 1].map(|_| labels.claim(AREA.center(), Vec2::new(50.0, 10.0)));
        assert!(!rects_overlap(a, b));
    }
}
