//! Two segments meet if the ends of each straddle the other.

use nearmiss_runtime::view::prelude::*;

use crate::blue::{self, A, B, side};
use crate::pitfalls;
use crate::rules::Rules;

const C: Control = Control::point("c", "The start of the orange segment", 100.0, 60.0);
const D: Control = Control::point("d", "The end of the orange segment", 200.0, 160.0);

pub struct Lines {
    blue: Segment,
    orange: Segment,
    rules: Rules,
}

impl Lines {
    fn verdict(&self) -> Verdict {
        let (ab, cd, rules) = (self.blue, self.orange, self.rules);
        let answer = (rules.segments_intersect)(ab, cd);
        Verdict::new(answer, "Intersect", "Apart").against(segments_intersect(ab, cd))
    }
}

impl Diagram<Rules> for Lines {
    const NAME: Name = Name::new("lines");
    const CONTROLS: &[Control] = &[B, A, C, D];
    const PITFALLS: &[Wrong<Rules>] = &[pitfalls::PARALLEL];

    fn new(board: &Board, rules: Rules) -> Self {
        let orange = Segment::new(board.point(C), board.point(D));
        Self {
            blue: blue::segment(board),
            orange,
            rules,
        }
    }

    fn caption(&self) -> Caption {
        let (ab, cd, rules) = (self.blue, self.orange, self.rules);
        let are_near = rects_intersect(ab.bounds(), cd.bounds());
        let mut caption = (self.verdict().caption()).clause("their bounding boxes meet", are_near);
        for (ends, a, name, b) in [("A and B", ab, "CD", cd), ("C and D", cd, "AB", ab)] {
            let (first, second) = (side(b, a.start()), side(b, a.end()));
            let test = format!("{ends} straddle {name}, at {first} and {second}");
            caption = caption.clause(&test, first * second <= 0.0);
        }
        (rules.remark)(caption, ab, cd)
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (ab, cd) = (self.blue, self.orange);
        for line in [ab, cd] {
            blue::draw_whole_line(sheet, line);
            sheet.avoid_line(line.start(), line.end());
        }
        sheet.line(cd.start(), cd.end(), ORANGE);
        sheet.line(ab.start(), ab.end(), SKY);
        sheet.verdict(self.verdict());
        blue::draw_points(sheet, ab, &[("C", cd.start()), ("D", cd.end())]);
    }

    /// Where B would make them meet.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let (a, meet) = (self.blue.start(), self.rules.segments_intersect);
        sheet.dots_where(&|b| meet(Segment::new(a, b), self.orange));
    }

    fn state(&self, board: &Board) -> Json {
        board.trace(json!({ "meets": self.verdict().is_yes }), &[A, B, C, D])
    }
}
