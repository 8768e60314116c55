//! The shadows on one axis, and the list of them all.

use nearmiss_runtime::view::prelude::*;

use crate::shadows::{self, shadow};

/// The list has a row for each axis.
pub const ROWS: Rect = Rect::new(236.0, 62.0, 82.0, 130.0);
pub const AXES: i32 = 5;
/// The part of the paper that the list and the slider leave.
const ROOM: Rect = Rect::new(0.0, 8.0, 236.0, 194.0);
/// The drawn axis passes this far from the middle of that.
const DISTANCE: f32 = 84.0;

/// `chosen` is counted from 1, or is 0 for the axis with the least overlap.
pub fn axes(turned: &Polygon, triangle: &Polygon, chosen: i32, sheet: &mut Sheet) {
    let all = shadows::all(turned, triangle);
    let shown = (chosen as usize)
        .checked_sub(1)
        .unwrap_or(shadows::least(&all));
    on_the_paper([turned, triangle], all[shown].0, sheet);
    for (index, &(axis, overlap)) in all.iter().enumerate() {
        let height = ROWS.height() / AXES as f32;
        let corner = ROWS.top_left() + Vec2::Y * index as f32 * height;
        let row = Rect::from_top_left(corner, vec2(ROWS.width(), height - 1.0));
        sheet.fill_rect(row, NIGHT);
        if index == shown {
            sheet.stroke_rect(row, WHITE);
        }
        let (name, color) = if overlap > 0.0 {
            ("overlap", GREY)
        } else {
            ("gap", GREEN)
        };
        let text = match overlap.abs() {
            0.0 => "touching".to_owned(),
            ..0.5 => format!("tiny {name}"),
            size => format!("{name} {}", size.round()),
        };
        sheet.text(&text, corner + vec2(4.0, 3.0), small(color));
        let (a, b) = (shadow(turned, axis), shadow(triangle, axis));
        let (start, end) = (a.0.min(b.0), a.1.max(b.1));
        let scale = (row.width() - 8.0) / (end - start);
        for ((from, to), y, color) in [(a, 15.0, SKY), (b, 19.0, ORANGE)] {
            let (left, top) = (row.left() + 4.0 + (from - start) * scale, row.top() + y);
            sheet.fill_rect(Rect::new(left, top, (to - from) * scale, 3.0), color);
        }
    }
}

fn on_the_paper(shapes: [&Polygon; 2], axis: Vec2, sheet: &mut Sheet) {
    // The line goes on whichever side leaves less of the shadows out of sight.
    let hidden = |aside: Vec2| -> f32 {
        let ends = shapes
            .iter()
            .flat_map(|shape| <[f32; 2]>::from(shadow(shape, axis)));
        let places = ends.map(|end| axis * end + aside * (ROOM.center().dot(aside) + DISTANCE));
        places
            .map(|place| place.distance(ROOM.closest_point(place)))
            .sum()
    };
    let right = axis.perp();
    let aside = if hidden(right) <= hidden(-right) {
        right
    } else {
        -right
    };
    let on_line = |distance: f32, lift: f32| {
        axis * distance + aside * (ROOM.center().dot(aside) + DISTANCE + lift)
    };
    let faint = GREY.with_alpha(120);
    sheet.line(on_line(-600.0, 0.0), on_line(600.0, 0.0), faint);
    for (shape, (color, lift)) in shapes.into_iter().zip([(SKY, 4.0), (ORANGE, -4.0)]) {
        let (start, end) = shadow(shape, axis);
        let bar = [(start, 0.0), (end, 0.0), (end, lift), (start, lift)];
        sheet.fill_polygon(&bar.map(|(along, lift)| on_line(along, lift)), color);
        sheet.avoid_line(on_line(start, lift), on_line(end, lift));
        for distance in [start, end] {
            let mut corners = shape.corners().iter();
            if let Some(&corner) = corners.find(|corner| corner.dot(axis) == distance) {
                sheet.dashed_line(corner, on_line(distance, 0.0), color.with_alpha(150));
            }
        }
    }
}
