//! A point is in any outline if a ray from it crosses an odd number of edges.

use nearmiss_runtime::view::prelude::*;

use crate::corners::{Corners, POINT, U, V, W, X, Y, Z, draw_p};
use crate::pitfalls;
use crate::rules::Rules;

pub struct Outline {
    corners: Corners,
    point: Vec2,
    rules: Rules,
}

impl Outline {
    fn verdict(&self, polygon: &Polygon) -> Verdict {
        let (point, rules) = (self.point, self.rules);
        let answer = (rules.point_in_polygon)(point, polygon);
        Verdict::new(answer, "Inside", "Outside").against(point_in_polygon(point, polygon))
    }
}

impl Diagram<Rules> for Outline {
    const NAME: Name = Name::new("outline");
    const CONTROLS: &[Control] = &[POINT, U, V, W, X, Y, Z];
    const PITFALLS: &[Wrong<Rules>] = &[pitfalls::VERTEX];

    fn new(board: &Board, rules: Rules) -> Self {
        Self {
            corners: Corners::outline(board),
            point: board.point(POINT),
            rules,
        }
    }

    fn caption(&self) -> Caption {
        let (corners, point, rules) = (&self.corners, &self.point, &self.rules);
        corners.caption(&|polygon| {
            let count = (rules.count_edges)(*point, polygon);
            let test = format!("the number of edges crossed, {count}, is odd");
            let caption = self.verdict(polygon).caption();
            let caption = caption.clause(&test, count % 2 == 1);
            (rules.remark)(caption).quoting(&[("count", &count.to_string())])
        })
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (corners, point) = (&self.corners, self.point);
        corners.draw(sheet, &|sheet, polygon| {
            sheet.dashed_line(point, point.with_x(AREA.right()), SKY);
            let ahead_of = |x: f32| (self.rules.count_edges)(point.with_x(x), polygon);
            for x in crossings(polygon, point) {
                let count = ahead_of(point.x) - ahead_of(x + 0.01);
                sheet.fill_circle(Circle::new(point.with_x(x) + 0.5, 2.5), YELLOW);
                sheet.label(count, vec2(x, point.y - 12.0), YELLOW);
            }
            draw_p(sheet, point);
            self.verdict(polygon)
        });
        if corners.polygon.is_err() {
            draw_p(sheet, point);
        }
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let (corners, rules) = (&self.corners, &self.rules);
        if let Ok(polygon) = &corners.polygon {
            sheet.dots_where(&|point| (rules.point_in_polygon)(point, polygon));
        }
    }

    fn state(&self, board: &Board) -> Json {
        board.trace(
            self.corners.state(|shape| self.verdict(shape)),
            Self::CONTROLS,
        )
    }
}

/// Each `x` at which the ray crosses an edge, from left to right.
pub fn crossings(polygon: &Polygon, point: Vec2) -> Vec<f32> {
    let is_level = |edge: &Segment| (edge.start().y <= point.y) != (edge.end().y <= point.y);
    let mut found: Vec<f32> = Vec::new();
    for edge in polygon.edges().filter(is_level) {
        let x = edge.start().x + edge.arrow().x * (point.y - edge.start().y) / edge.arrow().y;
        if x > point.x {
            found.insert(found.partition_point(|&other| other < x), x);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ray_across_a_dent_crosses_its_two_sides_and_the_far_edge() {
        let corners =
            [(0, 0), (4, 4), (8, 0), (8, 8), (0, 8)].map(|(x, y)| vec2(x as f32, y as f32));
        let dented = Polygon::new(corners.to_vec()).unwrap();
        assert_eq!(crossings(&dented, vec2(1.0, 2.0)), [2.0, 6.0, 8.0]);
    }
}
