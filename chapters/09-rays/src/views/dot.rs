//! The dot product says how far along a segment a point is.

use nearmiss_runtime::view::prelude::*;

use crate::blue::{self, A, B, POINT, share};
use crate::rules::Rules;

pub struct Dot {
    pub line: Segment,
    pub point: Vec2,
    closest: Vec2,
}

/// A share that is just past an end is not rounded on to it.
fn shown(share: f32) -> f32 {
    beside(share, share.round().clamp(0.0, 1.0))
}

impl Diagram<Rules> for Dot {
    const NAME: Name = Name::new("dot");
    const CONTROLS: &[Control] = &[POINT, A, B];

    fn new(board: &Board, rules: Rules) -> Self {
        let (line, point) = (blue::segment(board), board.point(POINT));
        Self {
            line,
            point,
            closest: (rules.closest_point)(line, point),
        }
    }

    fn caption(&self) -> Caption {
        let (line, point, closest) = (self.line, self.point, self.closest);
        let (arrow, share) = (line.arrow(), share(line, point));
        if arrow == Vec2::ZERO {
            return Caption::new("B is on A")
                .note("a segment with no length has no shares: that would be 0 / 0")
                .note(format!("the closest point is {}", pair(closest)));
        }
        let place = match share {
            ..0.0 => "P is before A",
            0.0..=1.0 => "P is beside the segment",
            _ => "P is beyond B",
        };
        let (dot, whole) = (arrow.dot(point - line.start()) + 0.0, arrow.dot(arrow));
        let products = format!("their dot product is {dot}; A to B with itself gives {whole}");
        let test = format!("the share, {}, is from 0 to 1", shown(share));
        Caption::new(place)
            .note(blue::arrows(line, point))
            .note(products)
            .clause(&test, (0.0..=1.0).contains(&share))
            .note(format!("the closest point is {}", pair(closest)))
            .quoting(&[
                ("ab", &arrow),
                ("ap", &(point - line.start())),
                ("dot", &dot),
                ("whole", &whole),
                ("share", &shown(share).to_string()),
            ])
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (line, point, closest) = (self.line, self.point, self.closest);
        let share = share(line, point);
        sheet.avoid_line(line.start(), line.end());
        blue::draw_whole_line(sheet, line);
        sheet.arrow(line.start(), point, ORANGE);
        sheet.dashed_line(point, line.at(share), WHITE);
        sheet.line(point, closest, GREEN);
        sheet.point(closest, GREEN);
        sheet.avoid_point(closest);
        sheet.avoid_point(point);
        if line.arrow() != Vec2::ZERO {
            let text = format!("share {}", shown(share));
            sheet.label(text, line.at(share) - vec2(20.0, 14.0), WHITE);
        }
        sheet.line(line.start(), line.end(), SKY);
        blue::draw_points(sheet, line, &[("P", point)]);
    }

    /// Where P would be beside the segment.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        sheet.dots_where(&|point| (0.0..=1.0).contains(&share(self.line, point)));
    }

    fn state(&self, board: &Board) -> Json {
        board.trace(json!({ "closest": self.closest.json() }), &[A, B, POINT])
    }
}
