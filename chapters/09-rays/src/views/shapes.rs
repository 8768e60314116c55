//! A segment against a circle, a rectangle and a capsule. Each that it meets is lit up.

use nearmiss_runtime::view::prelude::*;

use crate::rules::{RIGHT, Rules};
use crate::{blue, obstacles, pitfalls};

pub struct Shapes {
    line: Segment,
    shapes: [Shape; 3],
    rules: Rules,
}

fn meets(line: Segment, shape: &Shape, rules: &Rules) -> bool {
    match *shape {
        Shape::Rect(rect) => (rules.meets_rect)(line, rect),
        _ => intersects(&Shape::Segment(line), shape),
    }
}

impl Shapes {
    fn meets_any(&self, line: Segment, rules: &Rules) -> bool {
        self.shapes.iter().any(|shape| meets(line, shape, rules))
    }

    fn verdict(&self) -> Verdict {
        let [answer, right] = [&self.rules, &RIGHT].map(|rules| self.meets_any(self.line, rules));
        Verdict::new(answer, "Intersect", "Apart").against(right)
    }
}

impl Diagram<Rules> for Shapes {
    const NAME: Name = Name::new("shapes");
    const CONTROLS: &[Control] = obstacles::CONTROLS;
    const PITFALLS: &[Wrong<Rules>] = &[pitfalls::EDGES_ONLY];

    fn new(board: &Board, rules: Rules) -> Self {
        Self {
            line: blue::segment(board),
            shapes: obstacles::shapes(board),
            rules,
        }
    }

    fn caption(&self) -> Caption {
        let (line, shapes, rules) = (&self.line, &self.shapes, &self.rules);
        let mut caption = self.verdict().caption();
        for shape in shapes {
            let test = match shape {
                Shape::Circle(ball) => {
                    let distance = line.closest_point(ball.center()).distance(ball.center());
                    let (distance, radius) = (beside(distance, ball.radius()), ball.radius());
                    format!("circle: the closest point's distance {distance} <= radius {radius}")
                }
                Shape::Capsule(c) => format!("capsule: the spine comes within {}", c.radius()),
                _ => format!("rectangle: {}", rules.rect_test),
            };
            caption = caption.clause(&test, meets(*line, shape, rules));
        }
        caption
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (line, [ball, ..]) = (self.line, &self.shapes);
        sheet.avoid_line(line.start(), line.end());
        for shape in &self.shapes {
            sheet.shape(shape, ORANGE, meets(line, shape, &self.rules));
        }
        if let Shape::Circle(ball) = ball {
            sheet.dashed_line(ball.center(), line.closest_point(ball.center()), WHITE);
        }
        obstacles::draw_spine(sheet);
        sheet.line(line.start(), line.end(), SKY);
        sheet.verdict(self.verdict());
        blue::draw_points(sheet, line, &[]);
    }

    /// Where B would make it meet something.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let a = self.line.start();
        sheet.dots_where(&|b| self.meets_any(Segment::new(a, b), &self.rules));
    }

    fn state(&self, board: &Board) -> Json {
        board.trace(json!({ "meets": self.verdict().is_yes }), obstacles::TRACED)
    }
}
