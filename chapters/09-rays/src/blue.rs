//! The blue segment from A to B, which every diagram has, and the point P.

use nearmiss_runtime::view::prelude::*;

pub const A: Control = Control::point("a", "The start of the blue segment", 60.0, 140.0);
pub const B: Control = Control::point("b", "The end of the blue segment", 220.0, 60.0);
pub const POINT: Control = Control::point("point", "The point P", 160.0, 140.0);

pub fn segment(board: &Board) -> Segment {
    Segment::new(board.point(A), board.point(B))
}

/// How far along `line` the shadow of `point` falls.
pub fn share(line: Segment, point: Vec2) -> f32 {
    (point - line.start()).dot(line.arrow()) / line.arrow().length_squared().max(1.0)
}

/// Adding zero turns -0 into 0.
pub fn side(line: Segment, point: Vec2) -> f32 {
    line.arrow().perp_dot(point - line.start()) + 0.0
}

pub fn arrows(line: Segment, point: Vec2) -> String {
    let [to_b, to_p] = [line.arrow(), point - line.start()].map(pair);
    format!("A to B is {to_b}, and A to P is {to_p}")
}

/// The line that a segment is part of.
pub fn draw_whole_line(sheet: &mut Sheet, segment: Segment) {
    let (start, far) = (segment.start(), segment.arrow().normalize_or_zero() * 400.0);
    sheet.dashed_line(start - far, start + far, GREY.with_alpha(120));
}

/// Marks and names the ends of `line`, and any `orange` points.
pub fn draw_points(sheet: &mut Sheet, line: Segment, orange: &[(&str, Vec2)]) {
    let mut points = vec![("A", line.start(), SKY), ("B", line.end(), SKY)];
    points.extend(orange.iter().map(|&(name, point)| (name, point, ORANGE)));
    sheet.brackets();
    for &(_, point, color) in &points {
        sheet.point(point, color);
        sheet.avoid_point(point);
    }
    for (name, point, color) in points {
        sheet.label(name, point + Vec2::Y * 14.0, color);
    }
}
