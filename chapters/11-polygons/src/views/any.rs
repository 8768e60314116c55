//! A box and a capsule against an outline with a dent in it.

use nearmiss_runtime::view::prelude::*;

use crate::corners::{Corners, POINT, U, V, W, X, Y, Z};
use crate::pitfalls;
use crate::rules::Rules;
use crate::turned::{ANGLE, BOX, turned_box};

pub struct Any {
    corners: Corners,
    shapes: [Shape; 2],
    rules: Rules,
}

impl Any {
    /// Whether each shape meets the outline, and the verdict on both.
    fn test(&self, outline: &Polygon) -> ([bool; 2], Verdict) {
        let (shapes, rules, outline) = (&self.shapes, self.rules, Shape::Polygon(outline.clone()));
        let answers = shapes
            .each_ref()
            .map(|one| (rules.intersects)(one, &outline));
        let right = shapes.iter().any(|one| intersects(one, &outline));
        let verdict = Verdict::new(answers.contains(&true), "Intersect", "Apart");
        (answers, verdict.against(right))
    }
}

impl Diagram<Rules> for Any {
    const NAME: Name = Name::new("any");
    const CONTROLS: &[Control] = &[BOX, ANGLE, POINT, U, V, W, X, Y, Z];
    const PITFALLS: &[Wrong<Rules>] = &[pitfalls::CONCAVE];

    fn new(board: &Board, rules: Rules) -> Self {
        let ((turned, _), point, reach) = (turned_box(board), board.point(POINT), vec2(12.0, -6.0));
        let capsule = Capsule::new(point - reach, point + reach, 8.0);
        let shapes = [Shape::Polygon(turned.into()), Shape::Capsule(capsule)];
        Self {
            corners: Corners::outline(board),
            shapes,
            rules,
        }
    }

    fn covers(&self, shape: Control, point: Vec2) -> bool {
        shape != BOX || intersects(&Shape::Point(point), &self.shapes[0])
    }

    fn caption(&self) -> Caption {
        self.corners.caption(&|outline| {
            let ([by_box, by_capsule], verdict) = self.test(outline);
            (verdict.caption())
                .clause("the box meets the outline", by_box)
                .clause("the capsule meets the outline", by_capsule)
        })
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (corners, shapes) = (&self.corners, &self.shapes);
        sheet.avoid(SLIDER);
        sheet.controls();
        corners.draw(sheet, &|sheet, outline| {
            let (answers, verdict) = self.test(outline);
            for (shape, is_hit) in shapes.iter().zip(answers) {
                sheet.shape(shape, SKY, is_hit);
            }
            verdict
        });
    }

    /// Where the box's centre would make it meet the outline.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let (turned, center) = turned_box(sheet.board);
        if let Ok(outline) = self.corners.polygon.clone().map(Shape::Polygon) {
            let box_at = |point: Vec2| Shape::Polygon(turned.placed(0.0, point - center).into());
            sheet.dots_where(&|point| (self.rules.intersects)(&box_at(point), &outline));
        }
    }

    fn state(&self, board: &Board) -> Json {
        let state = self.corners.state(|outline| self.test(outline).1);
        board.trace(state, &[ANGLE, POINT, BOX, U, V, W, X, Y, Z])
    }
}
