//! The words and the drawing that the first two views share.

use nearmiss_runtime::view::prelude::*;

/// Adds the two clauses for one axis. `names` are the axis's and its two edges'.
pub fn clauses(caption: Caption, names: [&str; 3], value: f32, [start, end]: [f32; 2]) -> Caption {
    let [axis, first, last] = names;
    let beyond = if value == end {
        "that edge is left out".to_owned()
    } else {
        format!("{} px past it", value - end)
    };
    caption
        .clause(
            &format!("{first} {start} <= {axis} {value}"),
            start <= value,
        )
        .if_not(&format!("{} px short", start - value))
        .clause(&format!("{axis} {value} < {last} {end}"), value < end)
        .if_not(&beyond)
}

/// The columns that `area` covers, from the top of the picture to the bottom.
pub fn columns(area: Rect) -> Rect {
    Rect::new(area.left(), 0.0, area.width(), AREA.height())
}

pub fn draw(sheet: &mut Sheet, point: Vec2, target: Rect, verdict: Verdict) {
    sheet.rect(target, ORANGE);
    if verdict.is_yes {
        sheet.hatch(target, YELLOW.with_alpha(130));
    }
    sheet.point(point, SKY);
    sheet.verdict(verdict);
    sheet.avoid_point(point);
    for (name, x) in [("left", target.left()), ("right", target.right())] {
        sheet.label(format!("{name} {x}"), vec2(x, 214.0), ORANGE);
    }
}
